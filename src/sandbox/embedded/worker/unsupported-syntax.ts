// Names what a real toolchain would load and the sandbox cannot, so that it is never taken for a typing mistake.

import { parse as parseStandard } from "acorn";
import { parse } from "sucrase/dist/esm/parser";
import { ProblemError } from "../../../core/problem";
import { problem } from "../problems";
import type { Syntax } from "./syntax";

/** What a bundler's plug-in turns into a module. Some would parse as JavaScript by chance. */
const ASSET =
  /\.(css|less|s[ac]ss|styl|vue|svelte|astro|html|mdx?|txt|csv|ya?ml|toml|json[5c]|g(raph)?ql|wasm|svg|png|jpe?g|gif|webp|coffee)$/;

/** Proposals that stop a parser, by what the line at which it stops holds. */
const PROPOSALS: [feature: string, around: RegExp][] = [
  ["decorators", /(^|[(,])\s*@[\w$]/],
  ["`import defer`", /\bimport\s+defer\s+\*/],
  ["`import source`", /\bimport\s+source\s+(?!from\s*["'])[\w$]+\s+from\b/],
  ["the pipeline operator", /\|>/],
  ["`do` expressions", /[=(,]\s*do\s*\{/],
  ["`throw` expressions", /(=>?|\?\?|\|\||&&|[?:])\s*throw\b/],
  ["the `::` operator", /[\w$)\s]::[\w$]/],
];

function refusal(feature: string, line: number): Error {
  return Object.assign(new ProblemError(problem("embedded_unsupported", { feature })), { loc: { line } });
}

export function checkFileKind(path: string): void {
  const [extension] = ASSET.exec(path) ?? [];
  if (extension) throw refusal(`importing ${extension} files`, 1);
}

/** Throws for what Sucrase parses and then drops, or passes on for QuickJS to trip over. */
export function checkSyntax(syntax: Syntax): void {
  const found = {
    "TypeScript namespaces that hold values": syntax.valueNamespace(),
    decorators: syntax.decorator(),
    "`accessor` fields": syntax.accessorField(),
    "`export name from`": syntax.defaultExportFrom(),
  };

  for (const [feature, offset] of Object.entries(found))
    if (offset !== undefined) throw refusal(feature, syntax.lineAt(offset));
}

/** For source that did not parse: a refusal if it is in another dialect, and otherwise the error itself. */
export function explainParseError(error: unknown, path: string, source: string): unknown {
  const { line } = (error as { loc?: { line: number } }).loc ?? {};
  if (line === undefined) return error;

  const isJavaScript = /\.[cm]?js$/.test(path);
  if (/@flow\b/.test(source) && parses(() => parse(source, true, false, true))) return refusal("Flow types", line);
  if (isJavaScript && parses(() => parse(source, true, false, false))) return refusal("JSX outside .jsx files", line);

  const feature = proposalAt(source, line);
  return feature ? refusal(feature, line) : error;
}

/** Names what QuickJS would not compile, unless it is a plain mistake. Standard JavaScript is never that. */
export function featureBeyondEngine(code: string, line: number, reason: string): string | undefined {
  const isStandard = parses(() => parseStandard(code, { ecmaVersion: "latest" }));
  return isStandard ? `this syntax (QuickJS says "${reason}")` : proposalAt(code, line);
}

function proposalAt(source: string, line: number): string | undefined {
  const text = source.split("\n")[line - 1] ?? "";
  return PROPOSALS.find(([, around]) => around.test(text))?.[0];
}

function parses(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}
