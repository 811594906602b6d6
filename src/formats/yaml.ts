// Parses YAML, within limits on nesting and on what aliases repeat, and finds the line of a field.

import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  Lexer,
  LineCounter,
  parseDocument,
  Parser,
  visit,
  type Document,
} from "yaml";
import { MAX_DEPTH } from "../core/nesting";
import { ProblemError, problemOf } from "../core/problem";
import { problem } from "./problems";
import { withSpeltVariables } from "./spelling";

export type Path = readonly PropertyKey[];

/** Aliases of aliases multiply, so a few lines can stand for more than fits in memory. */
const ALIAS_LIMITS = { aliases: 10_000, values: 1_000_000, megabytes: 100 };
/** Beside its collections, the parser's stack holds the document and a scalar. */
const DEEPEST_STACK = MAX_DEPTH.document + 2;

interface Size {
  values: number;
  characters: number;
}

interface Parsed {
  document: Document;
  lineAt(offset: number): number;
}

export function fromYaml(text: string): unknown {
  checkNesting(text);

  const parsed = parse(text);
  checkBraces(text, parsed);

  const [error] = parsed.document.errors;
  if (error) {
    const hint = error.code === "BLOCK_AS_IMPLICIT_KEY" ? ". If a text holds a colon, put it in quotes." : "";
    const line = parsed.lineAt(error.pos[0]);
    throw new ProblemError(problem("document_syntax", { line, reason: error.message + hint }));
  }

  checkAliases(parsed);
  try {
    return withSpeltVariables(parsed.document.toJS({ maxAliasCount: -1 }), () => spelt(parsed.document));
  } catch (cause) {
    throw new ProblemError(problem("document_syntax", { line: 1, reason: problemOf(cause).message }));
  }
}

export function lineOf(text: string, path: Path): number {
  const { document, lineAt } = parse(text);

  for (let length = path.length; length > 0; length -= 1) {
    const parent = length > 1 ? document.getIn(path.slice(0, length - 1), true) : document.contents;
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path[length - 1])?.key
      : document.getIn(path.slice(0, length), true);
    if (isNode(node) && node.range) return lineAt(node.range[0]);
  }

  return 1;
}

/** How each of these scalars was written. */
export function spellingsOf(text: string, paths: Path[]): string[] {
  const { document } = parse(text);
  return paths.map((path) => document.getIn(path, true)).map((node) => (isScalar(node) && node.source) || "");
}

/** The text with these scalars in quotes, so that they are read as they were written. No line moves. */
export function quoting(text: string, paths: Path[]): string {
  const { document } = parse(text);
  const edits = paths.flatMap((path) => {
    const node = document.getIn(path, true);
    const scalar = isAlias(node) ? node.resolve(document) : node;

    return isNode(node) && node.range && isScalar(scalar) ? { range: node.range, source: scalar.source } : [];
  });

  return edits
    .sort((a, b) => b.range[0] - a.range[0])
    .reduce((whole, { range: [start, end], source }) => `${whole.slice(0, start)}"${source}"${whole.slice(end)}`, text);
}

/** The document's value, with text for each number that would be printed differently. It changes the document. */
function spelt(document: Document): unknown {
  visit(document, {
    Scalar(role, node) {
      if (role !== "key" && typeof node.value === "number" && String(node.value) !== node.source)
        node.value = node.source;
    },
  });

  return document.toJS({ maxAliasCount: -1 });
}

function parse(text: string): Parsed {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "error" });

  return { document, lineAt: (offset) => lineCounter.linePos(offset).line };
}

/** Token by token, before the library's recursion can overflow the stack. */
function checkNesting(text: string): void {
  const parser = new Parser();

  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token));
    if (parser.stack.length > DEEPEST_STACK)
      throw new ProblemError(problem("document_too_deep", { limit: MAX_DEPTH.document }));
  }
}

/** To YAML, `id: {{order}}` is a map whose key is a map. In a call's arguments, nothing else would object to that. */
function checkBraces(text: string, { document, lineAt }: Parsed): void {
  visit(document, {
    Map(_, { flow, range }) {
      const [start, end] = range ?? [0];
      if (flow && text.startsWith("{{", start))
        throw new ProblemError(problem("braces_unquoted", { line: lineAt(start), text: text.slice(start, end) }));
    },
  });
}

function checkAliases({ document, lineAt }: Parsed): void {
  /** An anchor has no size until its node ends. */
  const anchors = new Map<string, Size | undefined>();
  let repeated: Size = { values: 0, characters: 0 };
  let aliases = 0;

  function follow(name: string, line: number): Size {
    const size = anchors.get(name);
    if (!size) throw new ProblemError(problem(anchors.has(name) ? "alias_circular" : "alias_unknown", { line, name }));

    aliases += 1;
    repeated = sum([repeated, size]);
    if (aliases > ALIAS_LIMITS.aliases || isTooLarge(repeated))
      throw new ProblemError(problem("alias_limit", { line, ...ALIAS_LIMITS }));

    return size;
  }

  function measure(node: unknown): Size {
    if (isAlias(node)) return follow(node.source, lineAt(node.range?.[0] ?? 0));
    if (isPair(node)) return sum([measure(node.key), measure(node.value)]);
    if (!isScalar(node) && !isCollection(node)) return sum([]);

    if (node.anchor) anchors.set(node.anchor, undefined);
    const own = { values: 1, characters: isScalar(node) ? (node.source?.length ?? 0) : 0 };
    const size = isScalar(node) ? own : sum([own, ...node.items.map(measure)]);
    // A node inside may have taken the name over.
    if (node.anchor && !anchors.get(node.anchor)) anchors.set(node.anchor, size);

    return size;
  }

  measure(document.contents);
}

function isTooLarge({ values, characters }: Size): boolean {
  return values > ALIAS_LIMITS.values || characters > ALIAS_LIMITS.megabytes * 2 ** 20;
}

function sum(sizes: Size[]): Size {
  return sizes.reduce(
    (total, each) => ({ values: total.values + each.values, characters: total.characters + each.characters }),
    { values: 0, characters: 0 },
  );
}
