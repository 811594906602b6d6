// Lets just-bash work on the volume that guest programs see too.

import { Buffer } from "buffer";
import type { BufferEncoding, FileContent, FsStat, IFileSystem } from "just-bash/browser";
import posix from "path-browserify";
import { utf8In } from "../../../../workspace/content";
import { fileError, type Volume } from "../volume";

type Encoding = { encoding?: BufferEncoding | null } | BufferEncoding | undefined;

const NULL_DEVICE = "/dev/null";
const LOST_CHARACTER = "\uFFFD";
const PACKAGE_PROGRAM = /\/node_modules\/\.bin\/([\w.-]+)$/;

export interface ShellListener {
  /** Every file seems executable. This hears of each that the shell starts as a program. */
  onExecute(path: string): void;
  /** `sed` and the like read any file as UTF-8. This hears of one that is not, when its lost characters are saved. */
  onGarble(path: string): void;
  /** Hears why a file could not be written. */
  onRefusal(error: Error): void;
}

/** Whatever is not among `ownCommands` seems to be in node_modules/.bin, so that `npx` decides what becomes of it. */
export function shellFiles(volume: Volume, ownCommands: string[], listener: ShellListener): IFileSystem {
  // The shell has no hook for it, but starts a script by looking at its mode and then reading it.
  let lastChecked: string | undefined;
  let lastMisread: string | undefined;

  function madeUp(path: string): Uint8Array | undefined {
    if (path === NULL_DEVICE) return new Uint8Array();

    const [, name] = PACKAGE_PROGRAM.exec(path) ?? [];
    return name && !ownCommands.includes(name) ? Buffer.from(`npx ${name} "$@"\n`) : undefined;
  }

  const read = (path: string): Uint8Array => madeUp(path) ?? volume.readBytes(path);

  function write(path: string, bytes: Uint8Array): void {
    if (path === NULL_DEVICE) return;

    if (lastMisread && Buffer.from(bytes).includes(LOST_CHARACTER)) listener.onGarble(lastMisread);
    try {
      volume.write(path, bytes);
    } catch (error) {
      listener.onRefusal(error as Error);
      throw error;
    }
  }

  async function stat(path: string): Promise<FsStat> {
    const entry = madeUp(path) ? { isFolder: false, size: 0 } : volume.stat(posix.resolve("/", path));
    if (!entry) throw fileError("ENOENT", "stat", path);

    const { isFolder, size } = entry;
    return {
      isFile: !isFolder,
      isDirectory: isFolder,
      isSymbolicLink: false,
      size,
      mtime: new Date(0),
      get mode() {
        if (volume.isFile(path)) lastChecked = path;
        return 0o755;
      },
    };
  }

  const noLinks = (path: string): Promise<never> => Promise.reject(fileError("EINVAL", "link", path));

  return {
    async readFile(path, encoding) {
      if (path === lastChecked) listener.onExecute(path);
      lastChecked = undefined;

      const bytes = read(path);
      const text = Buffer.from(bytes).toString(nameOf(encoding));
      if (text.includes(LOST_CHARACTER) && utf8In(bytes) === undefined) lastMisread = path;

      return text;
    },
    readFileBuffer: async (path) => read(path),
    writeFile: async (path, content, encoding) => write(path, bytesIn(content, encoding)),
    appendFile: async (path, content, encoding) =>
      write(path, Buffer.concat([volume.isFile(path) ? read(path) : new Uint8Array(), bytesIn(content, encoding)])),
    exists: async (path) => madeUp(path) !== undefined || volume.isFile(path) || volume.isFolder(path),
    mkdir: async (path, options) => volume.makeFolder(path, options?.recursive ?? false),
    readdir: async (path) => volume.list(path),
    async rm(path, options) {
      if (volume.stat(path) || !options?.force) volume.remove(path, options?.recursive ?? false);
    },
    cp: async (from, to) => volume.copy(from, to),
    mv: async (from, to) => volume.move(from, to),
    resolvePath: (base, path) => posix.resolve(base, path),
    getAllPaths: () => volume.filesUnder("/"),
    realpath: async (path) => {
      await stat(path);
      return posix.resolve("/", path);
    },
    stat,
    lstat: stat,

    // A tree has no modes, times or links.
    chmod: async (path) => void (await stat(path)),
    utimes: async (path) => void (await stat(path)),
    symlink: noLinks,
    link: noLinks,
    readlink: noLinks,
  };
}

function nameOf(encoding: Encoding): BufferEncoding {
  return (typeof encoding === "string" ? encoding : encoding?.encoding) ?? "utf8";
}

function bytesIn(content: FileContent, encoding: Encoding): Uint8Array {
  return typeof content === "string" ? Buffer.from(content, nameOf(encoding)) : content;
}
