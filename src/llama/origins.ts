// Where a model comes from: what it is called, and what can be refused before any of it is stored.

import { startsAsGguf } from "../core/browser-model";
import { ProblemError } from "../core/problem";
import { problem } from "./problems";

/** llama.cpp's build for the browser cannot seek further into a file. */
const LARGEST = 2 ** 31 - 1;

const PART = /-\d{5}-of-(?!00001)\d{5}$/;

export interface Origin {
  name: string;
  /** The same for the same file, whenever it is brought. */
  source: string;
}

export async function originOfFile(file: File): Promise<Origin> {
  if (!(await startsAsGguf(file))) throw new ProblemError(problem("model_file_foreign", { name: file.name }));

  const name = nameOf(file.name);
  checkSize(name, file.size);
  return { name, source: `${file.name} ${file.size} ${file.lastModified}` };
}

export function originOfAddress(typed: string): Origin {
  const url = URL.canParse(typed.trim()) ? new URL(typed.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new ProblemError(problem("model_address_bad"));

  // People copy the address of a file's page.
  if (url.host === "huggingface.co") {
    url.pathname = url.pathname.replace(/^(\/[^/]+\/[^/]+)\/blob\//, "$1/resolve/");
    url.searchParams.delete("download");
  }

  return { name: nameOf(fileNameIn(url) || url.host), source: url.href };
}

/** Decoded as a query's value, since decodeURIComponent throws on a stray per cent sign. */
function fileNameIn({ pathname }: URL): string | null {
  const encoded = pathname.slice(pathname.lastIndexOf("/") + 1).replace(/[+&]/g, encodeURIComponent);
  return new URLSearchParams(`name=${encoded}`).get("name");
}

export function checkSize(name: string, size: number): void {
  if (size > LARGEST) throw new ProblemError(problem("model_file_too_large", { name, megabytes: megabytes(size) }));
}

export function megabytes(bytes: number): number {
  return Math.ceil(bytes / 1e6);
}

function nameOf(fileName: string): string {
  const name = fileName.replace(/(?<=.)\.gguf$/i, "");
  if (PART.test(name)) throw new ProblemError(problem("model_file_split", { name }));

  return name;
}
