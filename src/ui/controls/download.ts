// Hands the user a file.

const timeToStartSaving = 60_000;

export function download(name: string, data: string | Uint8Array | Blob): void {
  const url = URL.createObjectURL(new Blob([data as BlobPart], { type: "application/octet-stream" }));

  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), timeToStartSaving);
}
