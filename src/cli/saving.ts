// Writes the files that a command is asked for. The work in them may have cost money, so none of it may be lost.

import { constants, createWriteStream, existsSync, lstatSync, statSync } from "node:fs";
import { access, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ProblemError } from "../core/problem";
import { problem } from "./cli-problems";
import { about, reasonFor } from "./files";
import { escaped, reportError } from "./terminal";

/** For before the work starts. It tries what `save` will do, since permissions alone do not tell. */
export async function checkWritable(path: string | undefined, inputs: string[]): Promise<void> {
  if (!path) return;
  if (inputs.some((input) => isSameFile(input, path))) throw new ProblemError(problem("output_is_input", { path }));

  await about(path, async () => {
    await prepare(path);
    if (isReplaceable(path)) await withDraft(path, ["\n"], () => Promise.resolve());
  });
}

/** Never throws, so that the result is still printed. A failure is reported, sets the exit status, and gives false. */
export async function save(path: string | undefined, makePieces: () => string[]): Promise<boolean> {
  if (!path) return true;

  try {
    await write(path, makePieces());
    return true;
  } catch (error) {
    const failure = { path, reason: reasonFor(error) };
    const elsewhere = await rescue(path, makePieces).catch(() => undefined);

    reportError(
      new ProblemError(
        elsewhere ? problem("saved_elsewhere", { ...failure, elsewhere }) : problem("not_saved", failure),
      ),
    );
    return false;
  }
}

async function write(path: string, pieces: string[]): Promise<void> {
  await prepare(path);

  // What is no file, such as /dev/stdout, may lead to a terminal.
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile() ?? true;
  if (!isReplaceable(path)) return writePieces(path, isFile ? pieces : pieces.map(escaped));

  // A file that is mounted into a container can be written, but not replaced.
  await withDraft(path, pieces, (draft) => rename(draft, path).catch(() => writePieces(path, pieces)));
}

async function rescue(path: string, makePieces: () => string[]): Promise<string> {
  const elsewhere = join(await mkdtemp(join(tmpdir(), "loopglass-")), basename(path));
  await write(elsewhere, makePieces());

  return elsewhere;
}

async function prepare(path: string): Promise<void> {
  await makeFolder(dirname(resolve(path)));

  const isFolder = path.endsWith("/") || path.endsWith(sep) || (existsSync(path) && statSync(path).isDirectory());
  if (isFolder) throw Object.assign(new Error(), { code: "EISDIR" });
  if (existsSync(path)) await access(path, constants.W_OK);
}

/** Node's `recursive` never returns where a folder exists and yet takes no children, as under /proc. */
async function makeFolder(folder: string): Promise<void> {
  if (existsSync(folder) || folder === dirname(folder)) return;

  await makeFolder(dirname(folder));
  await mkdir(folder).catch((error: NodeJS.ErrnoException) => {
    // Another shard may have just made it.
    if (error.code !== "EEXIST") throw error;
  });
}

/** A link, a device or a pipe has to be written through. */
function isReplaceable(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? true;
}

/** Writes beside the file first, so that a failed write leaves the old one whole. */
async function withDraft(path: string, pieces: string[], use: (draft: string) => Promise<void>): Promise<void> {
  const draft = join(dirname(path), `.loopglass-${crypto.randomUUID()}.tmp`);

  try {
    await writePieces(draft, pieces, statSync(path, { throwIfNoEntry: false })?.mode);
    await use(draft);
  } finally {
    await rm(draft, { force: true });
  }
}

function writePieces(path: string, pieces: string[], mode?: number): Promise<void> {
  return pipeline(Readable.from(pieces), createWriteStream(path, { mode }));
}

function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false;

  const [a, b] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
  return a.isFile() && a.dev === b.dev && a.ino === b.ino;
}
