// Immutable file trees. Versions share their files, so an edit costs one file.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { FileChange, FileContent, Tree } from "../core/files";

const ID_DIGITS = 24;

export const EMPTY_TREE: Tree = { id: "0".repeat(ID_DIGITS), files: new Map() };

export function createTree(files: Record<string, FileContent>): Tree {
  return applyChanges(
    EMPTY_TREE,
    Object.entries(files).map(([path, content]) => ({ path, content })),
  );
}

export function applyChanges(tree: Tree, changes: readonly FileChange[]): Tree {
  if (changes.length === 0) return tree;

  const files = new Map(tree.files);
  for (const { path, content } of changes) {
    if (content === null) files.delete(path);
    else files.set(path, content);
  }

  // Hashing waits until something asks, as opening a run to look at it never does.
  let id: string | undefined;
  return {
    files,
    get id(): string {
      return (id ??= idOf(files));
    },
  };
}

/** The changes that turn `before` into `after`, in path order. */
export function changesBetween(before: Tree, after: Tree): FileChange[] {
  if (before === after) return [];

  const paths = new Set([...before.files.keys(), ...after.files.keys()]);
  return [...paths]
    .filter((path) => !sameContent(before.files.get(path), after.files.get(path)))
    .sort()
    .map((path) => ({ path, content: after.files.get(path) ?? null }));
}

export function pathsOf(tree: Tree): string[] {
  return [...tree.files.keys()].sort();
}

export function sameContent(a: FileContent | undefined, b: FileContent | undefined): boolean {
  return typeof a === "object" && typeof b === "object" ? a.base64 === b.base64 : a === b;
}

/** The last version hashed at each path, so that a new tree hashes only what changed. */
const hashes = new Map<string, { content: FileContent; hash: bigint }>();

function idOf(files: Tree["files"]): string {
  let id = 0n;
  for (const [path, content] of files) id ^= hashOf(path, content);

  return id.toString(16).padStart(ID_DIGITS, "0");
}

function hashOf(path: string, content: FileContent): bigint {
  const known = hashes.get(path);
  if (known && sameContent(known.content, content)) return known.hash;

  const text = typeof content === "string" ? `text\0${content}` : `bytes\0${content.base64}`;
  const hash = BigInt(`0x${bytesToHex(sha256(utf8ToBytes(`${path}\0${text}`))).slice(0, ID_DIGITS)}`);
  hashes.set(path, { content, hash });

  return hash;
}
