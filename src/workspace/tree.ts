// Immutable file trees. Versions share their files, so an edit costs one file.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { FileChange, FileContent, Tree } from "../core/files";
import { differences, sameContent, withChanges } from "./file-maps";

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

  const files = withChanges(tree.files, changes);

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
  return before === after ? [] : differences(before.files, after.files);
}

export function pathsOf(tree: Tree): string[] {
  return [...tree.files.keys()].sort();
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
