// Rewrites the secrets in one text. A string in double quotes is read as a text of its own, so that a file gets the
// same treatment inside a call's JSON arguments as outside them.

import { parseJson } from "../core/json";
import { isNamedSecret, namedSecrets, type Span } from "./secret-labels";

/** Secrets that show what they are with no name. The first group is the secret. */
const SHAPES = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s*([^\s-][^-]{14,8000}[^\s-])\s{0,80}-----END/dg,
  /\b((?:sk|pk|rk)[-_][\w-]{16,}|gh[pousr]_\w{20,}|github_pat_\w{20,}|(?:hf|gsk|npm)_[A-Za-z0-9]{20}\w*|(?:glpat|xai)-[\w-]{20,}|xox[a-z]-[\w-]{10,}|AKIA[A-Z0-9]{16}|AIza[\w-]{30,})/dg,
  /(?<![\w-])(eyJ[\w-]{8,2000}\.[\w-]{8,4000}\.[\w-]{8,2000})/dg,
  /\b(?:Bearer|Authorization: Basic) ([\w.~+/=-]{16,})/dg,
  /:\/\/[^\s/:@]{0,100}:(?!\$[{A-Z])([^\s/"'\\]{4,100})@/dg,
  /\bcurl .{0,200}?(?:-u|--user) ["']?[\w.@-]{1,100}:(?!\$)([^\s"']{4,})/dg,
];

/** It may lack its closing quote at the end of the text, as the arguments of a reply that was cut short do. */
const STRING = /(?<![\w\\])"([^"\\\n]*(?:\\.[^"\\\n]*)*)("(?!\w)|$)/g;

export interface Rewriter {
  replace(secret: string): string;
  /** Secrets to replace wherever they stand. */
  everywhere: readonly string[];
}

interface Edit extends Span {
  replacement(): string;
}

export function rewriteSecrets(text: string, rewriter: Rewriter): string {
  const spans = [...namedSecrets(text), ...shapedSecrets(text), ...occurrences(text, rewriter.everywhere)];
  const edits = [...spans.map((span) => secretEdit(text, span, rewriter)), ...stringEdits(text, rewriter)];

  let rewritten = "";
  let done = 0;

  // Where two overlap, the one that holds the other wins.
  for (const edit of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (edit.start < done) continue;

    rewritten += text.slice(done, edit.start) + edit.replacement();
    done = edit.end;
  }

  return rewritten + text.slice(done);
}

function* shapedSecrets(text: string): Generator<Span> {
  for (const shape of SHAPES) {
    for (const { indices } of text.matchAll(shape)) {
      const [start, end] = indices?.[1] ?? [0, 0];
      yield { start, end };
    }
  }
}

function* occurrences(text: string, secrets: readonly string[]): Generator<Span> {
  for (const secret of secrets) {
    for (let start = text.indexOf(secret); start >= 0; start = text.indexOf(secret, start + secret.length))
      yield { start, end: start + secret.length };
  }
}

function secretEdit(text: string, { start, end }: Span, rewriter: Rewriter): Edit {
  function replacement(): string {
    const secret = text.slice(start, end);
    const replaced = rewriter.replace(secret);

    // JSON stays JSON when a word takes a number's place.
    const isJsonNumber = /^\d+$/.test(secret) && /": ?$/.test(text.slice(Math.max(0, start - 3), start));
    return isJsonNumber && replaced !== secret ? JSON.stringify(replaced) : replaced;
  }

  return { start, end, replacement };
}

function* stringEdits(text: string, rewriter: Rewriter): Generator<Edit> {
  for (const { 0: whole, 1: written = "", 2: closing, index: start } of text.matchAll(STRING)) {
    const replacement = (): string => {
      const parsed = parseJson(`"${written}"`);
      const value = parsed.ok ? String(parsed.value) : written;
      const rewritten = isNamedSecret(text, start, value) ? rewriter.replace(value) : rewriteSecrets(value, rewriter);
      if (rewritten === value) return whole;

      return `"${parsed.ok ? JSON.stringify(rewritten).slice(1, -1) : rewritten}${closing}`;
    };

    yield { start, end: start + whole.length, replacement };
  }
}
