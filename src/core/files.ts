// The shapes of a workspace's files.

/** Valid UTF-8 is kept as text, byte-order mark and line endings included. Anything else keeps its exact bytes. */
export type FileContent = string | { base64: string };

export interface FileChange {
  path: string;
  /** Null deletes the file. */
  content: FileContent | null;
}

/** Changes by the user, each with what its file held when they made it. Null expects no file. */
export type FileEdit = readonly (FileChange & { expected: FileContent | null })[];

/** An immutable set of files, by relative path with forward slashes. Trees with equal files have equal ids. */
export interface Tree {
  readonly id: string;
  readonly files: ReadonlyMap<string, FileContent>;
}
