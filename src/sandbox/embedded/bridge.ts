// What the guest, inside QuickJS, may ask of the worker around it. Arguments are primitives or bytes,
// so that nothing a program does to prototypes can change them on the way out.

export const ROOT = "/workspace";
/** The file that holds the code of `node -e`. */
export const EVALUATED = "[eval].js";

/** Which of a package's conditions a module is loaded under. */
export type LoadedBy = "import" | "require";

export interface Import {
  specifier: string;
  /** The names that it takes. */
  names: string[];
  isNamespace: boolean;
  /** Whether it is an `export * from`. */
  exportsAll?: boolean;
  /** Whether it has the attribute `type: "json"`. */
  wantsJson: boolean;
}

export interface ModuleShape {
  isEsm: boolean;
  hasTopLevelAwait: boolean;
  /** What it imports statically. */
  imports: Import[];
  /** Its first use of `require`, `__dirname` or the like, unless it declares or tests for them. */
  commonJsUse?: { name: string; line: number };
  /** For CommonJS, the exports that Node is sure to find without running it. */
  plainExports: string[];
  /** For CommonJS, the modules whose exports Node takes to be its own too. */
  reexports: string[];
}

/** "script" is a file that Node is given without `--test`. "any" stands in where a project names no runner. */
export type Runner = "node" | "script" | "mocha" | "vitest" | "jest" | "any";

export interface TestRules {
  runner: Runner;
  /** The runner's major version, if it is known. */
  runnerVersion?: number;
  /** A setting for snapshots that is not followed, so that none can be compared. */
  snapshotOption?: string;
  /** Loaded before the test globals exist. */
  preloads: string[];
  /** Loaded as test files, before the others. */
  firstFiles: string[];
  /** Whether Node itself would load the files, with no compiler between. */
  isNative: boolean;
  /** Whether `import` is compiled into `require`: always, as by Jest, or in TypeScript outside a module package. */
  requiresImports?: "always" | "typescript";
  /** Whether the real runner could load no ES module from a package. */
  refusesModulePackages?: boolean;
  hasGlobals: boolean;
  /** For `describe` and `it`. Zero is no limit. */
  timeoutMs: number;
  hookTimeoutMs?: number;
  forbidsOnly?: boolean;
  /** When set, the only globals that a test may add. */
  allowedLeaks?: string[];
}

/** Test files that share one VM. */
export interface TestProcess extends TestRules {
  paths: string[];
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
  usedNewerBuiltin(feature: string): void;
  randomBytes(count: number): Uint8Array;
  digest(algorithm: string, bytes: Uint8Array): Uint8Array;

  resolve(specifier: string, folder: string, by: LoadedBy, isExact: boolean): string;
  /** Like `resolve`, for a module that may never be loaded. That there is none is no fault. */
  find(specifier: string, folder: string, by: LoadedBy): string | undefined;
  shapeOf(path: string): ModuleShape;
  /** The `type` in the nearest package.json, or else nothing. */
  packageType(path: string): string;
  compile(path: string, isStrict: boolean): (...scope: unknown[]) => unknown;

  stat(path: string): Entry | undefined;
  /** The project's own files that match. */
  glob(pattern: string): string[];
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
