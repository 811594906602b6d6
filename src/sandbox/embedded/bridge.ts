// What the guest, inside QuickJS, may ask of the worker around it. Arguments are primitives or bytes,
// so that nothing a program does to prototypes can change them on the way out.

export const ROOT = "/workspace";

export interface ModuleShape {
  isEsm: boolean;
  hasTopLevelAwait: boolean;
  /** What it imports statically, with the names that it takes from each. */
  imports: { specifier: string; names: string[]; hasAttributes: boolean }[];
  /** Its first use of `require`, `__dirname` or the like, unless it declares or tests for them. */
  commonJsUse?: { name: string; line: number };
}

/** Test files that share one VM, and the rules of the runner that the project names. */
export interface TestProcess {
  paths: string[];
  preloads: string[];
  /** Whether Node itself would load the files, with no compiler between. */
  isNative: boolean;
  hasGlobals: boolean;
  timeoutMs?: number;
}

export interface Entry {
  isFolder: boolean;
  size: number;
}

export interface SystemCalls {
  startup(): { cwd: string; argv: string[]; env: Record<string, string>; stdin: string; seed: number[] };
  print(text: string, stream: "stdout" | "stderr"): void;
  exit(status: number): void;
  /** Records the fact where no `catch` can hide it, and throws. */
  unsupported(feature: string): never;
  usedLocale(feature: string): void;
  randomBytes(count: number): Uint8Array;
  digest(algorithm: string, bytes: Uint8Array): Uint8Array;

  resolve(specifier: string, folder: string, exact: boolean): string;
  shapeOf(path: string): ModuleShape;
  isInModulePackage(path: string): boolean;
  compile(path: string): (...scope: unknown[]) => unknown;

  stat(path: string): Entry | undefined;
  list(path: string): string[];
  readText(path: string): string;
  readBytes(path: string): Uint8Array;
  write(path: string, data: string | Uint8Array): void;
  makeFolder(path: string, recursive: boolean): void;
  remove(path: string, recursive: boolean): void;
  move(from: string, to: string): void;
}

export interface CodeCalls {
  progress(text: string): void;
  returned(json: string | undefined): void;
  threw(reason: string): void;
}

/** The parts of an error that cross into the guest. */
export interface Thrown {
  name: string;
  message: string;
  code?: string;
  /** `path:line`, when the fault lies elsewhere than in the calling code. */
  place?: string;
}
