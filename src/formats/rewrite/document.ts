// Brings a document's text up to date with its value, and keeps what its author wrote around that value.

import { parseDocument } from "yaml";
import { canonical, parseJson, type Json } from "../../core/json";
import { nestsBeyond } from "../../core/nesting";
import { ProblemError } from "../../core/problem";
import { DEEPEST_YAML, writeDocument } from "../document";
import { tidied, withinSize } from "../text";
import { fromYaml } from "../yaml";
import { commentSpans } from "./comments";
import { Rewriter } from "./rewriter";

/**
 * YAML that reads as `value`, with the comments, order, blank lines and styles of `written` wherever they still apply.
 * The order of a map's keys is no part of its value. A comment goes only when the entry that it is on goes.
 */
export function rewriteDocument(written: string, value: unknown): string {
  const text = tidied(written).replace(/(?<!\n)$/, "\n");
  const old = valueOf(text);
  const isShallow = !nestsBeyond(value, DEEPEST_YAML);
  if (isShallow && canonical(old) === canonical(value)) return written;

  const rewritten = isShallow && old !== undefined ? inPlace(text, old, value as Json) : undefined;
  const result = rewritten ?? commentsAtTop(text) + writeDocument(value);

  return withinSize(() => (written.includes("\r\n") ? result.replaceAll("\n", "\r\n") : result));
}

/** YAML has more forms than are worth editing in place, so the result counts only if it reads back. */
function inPlace(text: string, old: Json, value: Json): string | undefined {
  const root = parseDocument(text, { keepSourceTokens: true, logLevel: "error" }).contents;
  const result = root ? new Rewriter(text, parseJson(text).ok).document(root, { old, value }) : undefined;

  return result !== undefined && canonical(valueOf(result)) === canonical(value) ? result : undefined;
}

function commentsAtTop(text: string): string {
  return commentSpans(text)
    .map(({ start, end }) => `${text.slice(start, end)}\n`)
    .join("");
}

function valueOf(text: string): Json | undefined {
  try {
    return fromYaml(text) as Json;
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}
