// Types for imports that bring none.

declare module "*?bundle" {
  const script: string;
  export default script;
}

declare module "path-browserify" {
  import type { PlatformPath } from "node:path";
  const path: PlatformPath;
  export default path;
}

declare module "assert/build/internal/util/comparisons" {
  const comparisons: Record<"isDeepEqual" | "isDeepStrictEqual", (a: unknown, b: unknown) => boolean>;
  export default comparisons;
}

declare module "sucrase/dist/esm/parser" {
  export { parse } from "sucrase/dist/types/parser";
}

declare module "sucrase/dist/esm/parser/tokenizer" {
  export { IdentifierRole, isDeclaration } from "sucrase/dist/types/parser/tokenizer";
}

declare module "sucrase/dist/esm/parser/tokenizer/types" {
  export { TokenType } from "sucrase/dist/types/parser/tokenizer/types";
}
