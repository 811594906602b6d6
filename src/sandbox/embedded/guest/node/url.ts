// node:url, apart from its legacy parser.

import posix from "path-browserify";
import { lacking } from "../unsupported";

export function pathToFileURL(path: string): URL {
  return new URL(`file://${encodeURI(posix.resolve(path)).replace(/[?#]/g, encodeURIComponent)}`);
}

export function fileURLToPath(url: string | URL): string {
  const { protocol, pathname } = new URL(String(url));
  if (protocol !== "file:") throw new TypeError("The URL must be of scheme file");

  return decodeURIComponent(pathname);
}

export const url = {
  ...lacking("url.", "parse format resolve domainToASCII domainToUnicode"),
  URL,
  URLSearchParams,
  pathToFileURL,
  fileURLToPath,
};
