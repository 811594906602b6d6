// Finds the packages that a script names. It goes by the text alone, so it may find too many but needs no parser.

const SCRIPT = /(?<!\.d)\.[cm]?[jt]sx?$/;
const COMMENT_LINE = /^[ \t]*(?:\/\/.*|\*(?!\/) .*)$/gm;
const TYPE_IMPORT = /\b(?:import|export) type\s+(?:\{[^{}]*\}|\* as \w+|\w+)\s*from/g;
const SPECIFIER =
  /\b(?:from|import|(?:import|\w*[rR]equire(?:Actual)?|importActual|resolve|(?:do|un)?[mM]ock)\s*\()\s*["'`]([^"'`\s]+)/g;
const PACKAGE_NAME = /^(?:@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*(?=\/|$)/;

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

export function importsIn(source: string): string[] {
  const code = source.replace(COMMENT_LINE, "").replace(TYPE_IMPORT, "");
  return Array.from(code.matchAll(SPECIFIER), ([, specifier = ""]) => packageNamedBy(specifier) ?? []).flat();
}

/** Every word of a command or a configuration that could be a package's name. */
export function namesIn(text: string): string[] {
  return text.split(/[\s"'`=,[\]{}]+/).flatMap((word) => packageNamedBy(word) ?? []);
}

/** For "ms", "lodash/get" and "../node_modules/ms/index.js" alike. */
export function packageNamedBy(specifier: string): string | undefined {
  return PACKAGE_NAME.exec(specifier.replace(/^\.[./]*node_modules\//, ""))?.[0];
}
