// What is taken of one installed package, and what its package.json says that it needs.

import { asObject, parseJson, type JsonObject } from "../../core/json";
import { isScript } from "./imports";
import { isTool } from "./toolchain";

const LICENCE = /(^|\/)(licen[cs]e|notice)([.-][\w.-]*)?$/i;
const NEVER_RUN = /(\.([cm]?[jt]sx?|css)\.map|\.d\.[cm]?ts|\.flow|\.tsbuildinfo)$/i;
const DOCS_FOLDER = /^(docs?|man)\/.*(?<!\.json)$/i;
/** Only at a package's root. Any other Markdown may be a prompt or a template that its code reads. */
const PROSE =
  /^(readme|changelog|changes|history|authors|contributing|code_of_conduct|security)(([._-][a-z]{2}([_-][a-z]+)?)?\.(mdx?|markdown|txt))?$/i;
const MACHINE_CODE = /\.(node|exe|dll|dylib|so(\.\d+)*)$/;
const SIDE_FOLDER =
  /^(tests?|__tests__|spec|examples?|bench(marks?)?|docs?|scripts|\.[^/]*)([/.]|$)|\.(test|spec|config)\./;

/** Packages whose job is to build, fetch or load another's addon. */
const ADDON_TOOLS = /^(bindings|nan|node-addon-api|node-gyp-build.*|prebuild-install|(@mapbox\/)?node-pre-gyp)$/;
const PLATFORM_BINARY = /(^|[/-])(darwin|linux|win32|windows)-(x64|arm64|64)\b/;

/** Empty for text that is no package.json. The sandbox says what is wrong with it, should a test come to it. */
export function fieldsIn(text: string): JsonObject {
  const parsed = parseJson(text.trimStart());
  return parsed.ok ? asObject(parsed.value) : {};
}

export function namesUnder(manifest: JsonObject, ...tables: string[]): string[] {
  return tables.flatMap((table) => Object.keys(asObject(manifest[table])));
}

/** `path` is within its package. A licence stays with the code that it covers. */
export function isTaken(path: string): boolean {
  if (NEVER_RUN.test(path)) return LICENCE.test(path);
  return (
    isScript(path) || LICENCE.test(path) || !(PROSE.test(path) || DOCS_FOLDER.test(path) || MACHINE_CODE.test(path))
  );
}

/** As opposed to a package's own tests and examples, whose imports are no needs of its users. */
export function isLibraryCode(path: string): boolean {
  return isScript(path) && !SIDE_FOLDER.test(path);
}

/** Whether its package.json shows that a package needs machine code. */
export function saysNative(manifest: JsonObject): boolean {
  const { gypfile, napi, os, cpu } = manifest;

  return (
    Boolean(gypfile || napi || (os && cpu)) ||
    namesUnder(manifest, "dependencies").some((name) => ADDON_TOOLS.test(name)) ||
    namesUnder(manifest, "optionalDependencies").some((name) => PLATFORM_BINARY.test(name))
  );
}

/** Many packages list TypeScript as a peer for their typings alone. */
export function needsOf(manifest: JsonObject): string[] {
  const peers = namesUnder(manifest, "peerDependencies").filter((name) => !isTool(name));
  return [...namesUnder(manifest, "dependencies", "optionalDependencies"), ...peers];
}
