// A file that is written in place, so that what has been written outlasts a tab that is closed half way.

/** The part of FileSystemSyncAccessHandle that is used here. Its full types clash with the page's. */
export interface OpenFile {
  getSize(): number;
  read(into: Uint8Array, options: { at: number }): number;
  write(bytes: Uint8Array, options: { at: number }): number;
  truncate(size: number): void;
  close(): void;
}

/** Some browsers tell of a full disk only by writing less. */
export function append(file: OpenFile, bytes: Uint8Array): void {
  const written = file.write(bytes, { at: file.getSize() });
  if (written !== bytes.length) throw new DOMException("The file was not written whole.", "QuotaExceededError");
}

export function holds(file: OpenFile, bytes: Uint8Array, at: number): boolean {
  const stored = new Uint8Array(bytes.length);
  file.read(stored, { at });

  return stored.every((byte, index) => byte === bytes[index]);
}
