// Finds secrets by the name that they are given: in code, settings, commands, addresses and sentences.

import { isBareSecret, isPassphrase, isSecretInQuotes, type Label } from "./secret-values";

export interface Span {
  start: number;
  end: number;
}

const PASSWORD = /pass(?:word|wd|phrase|code)|pwd|(?<=_)pass|secret|api[_ -]?keys?|密[码碼钥鑰]|秘钥|口令/;
const TOKEN = /token|(?:access|private|auth|account|signing|encryption|master|license)[_-]?key|令牌/;
const IN_A_QUERY = /(?<=[?&])(?:key|auth|sig|signature)(?==)/;

/** An operator, after whatever closes the name: a quote, a bracket, Markdown's stars or a type. */
const OPERATOR =
  /["'`\]*]{0,2}(?:: (?:str|string)(?= =))?[ \t]{0,20}(?:={1,3}>?|:=|: [|>]-?\r?\n(?= )|[:：＝](?:\*\*)?)/;
const WORD = / is:?(?= )|[是为][:：]?|(?<=--[\w-]{1,40})(?= )|(?<=<\w{1,40})>/;

/** A formatter moves a long value to the next line. There it is in quotes, or it has a digit and stands alone. */
const GAP = /[ \t\u3000]{0,20}(?:\r?\n[ \t]{1,20}(?=["'`]|$|(?=\S{0,300}\d)[^\s:=]{8,300}={0,2}(?:[\r\n]|$)))?/;

const LABEL = [
  `(?:(?<password>${PASSWORD.source})|${TOKEN.source}|${IN_A_QUERY.source})(?<suffix>\\w{0,20})`,
  `(?:(?<operator>${OPERATOR.source})|${WORD.source})(?<gap>${GAP.source})`,
].join("");
const LABEL_AT_END = new RegExp(`${LABEL}$`, "i");
const LONGEST_LABEL = 100;

/** `secretary` and `tokens` are other words, and `PASSWORD_FILE` only describes a secret. */
const OTHER_WORD = /^(?!key|value)[a-z]/;
const OTHER_WORD_IN_CAPITALS = /^TOKEN(?!KEY|VALUE)[A-Z]/;
const DESCRIBES =
  /^(?:file|path|dir|ur[li]|(?:file)?name|id|type|len|length|size|count|limit|hint|label|field|error|message|regex|ttl|ms)$/i;
const BETWEEN_WORDS = /_|(?<=[a-z])(?=[A-Z])/;

const QUOTED = /^(?:'(?![\s),;])((?:[^'\\]|\\.|'')+)'(?!\w)|`([^`]+)`|[“‘「『]([^”’」』]+)[”’」』])/;
const WORDS = /^[\w!@%^&*+-]+(?: [\w!@%^&*+]+){1,7}(?=\s*$| +#)/;
const LONGEST_LINE = 300;

/** Punctuation is part of a value, unless it starts the next field or command, or closes what the value is in. */
const VALUE_END =
  /(?<!\\) |[^\S ]|[，。；、！？（）“”]|[&;,][\w.-]{1,40}=|,"?\w{1,40}"?:|&&(?=[a-z./]{0,40} )|<\/|["'`](?!\w)|\\[nr"]|$/g;

function labelOf(match: RegExpExecArray): Label | undefined {
  const { password, suffix = "", operator, gap } = match.groups ?? {};
  const isCapitals = !/[a-z]|^\W/.test(match[0]);
  const lastWord = suffix.split(BETWEEN_WORDS).at(-1) ?? "";
  if (OTHER_WORD.test(suffix) || OTHER_WORD_IN_CAPITALS.test(match[0]) || DESCRIBES.test(lastWord)) return undefined;

  const kind = password ? "password" : "token";
  if (!operator) return { kind, form: match[0].endsWith(">") ? "setting" : "sentence" };
  if (operator === "=" && !gap) return { kind, form: isCapitals ? "environment" : "setting" };

  return { kind, form: operator.includes("=") ? "assignment" : "setting" };
}

/** Whether the text before `at` names the quoted value there as a secret. */
export function isNamedSecret(text: string, at: number, value: string): boolean {
  const match = LABEL_AT_END.exec(text.slice(Math.max(0, at - LONGEST_LABEL), at));
  const label = match && labelOf(match);

  return label ? isSecretInQuotes(label, value) : false;
}

/** Values in double quotes are left to `isNamedSecret`, since their escapes must be read first. */
export function* namedSecrets(text: string): Generator<Span> {
  const labels = new RegExp(LABEL, "gi");

  for (let match; (match = labels.exec(text));) {
    const label = labelOf(match);
    if (!label) continue;

    const { isSecret, ...span } = valueAt(text, labels.lastIndex, label);
    if (isSecret) yield span;

    // No value is read twice, which keeps the search linear.
    labels.lastIndex = span.end;
  }
}

function valueAt(text: string, start: number, label: Label): Span & { isSecret: boolean } {
  const line = lineFrom(text, start);

  const quoted = QUOTED.exec(line)?.[0].slice(1, -1);
  if (quoted) return { start: start + 1, end: start + 1 + quoted.length, isSecret: isSecretInQuotes(label, quoted) };
  if (/^["'`]/.test(line)) return { start, end: start, isSecret: false };

  const words = WORDS.exec(line)?.[0];
  if (words && isPassphrase(label, words)) return { start, end: start + words.length, isSecret: true };

  const value = bareValueAt(text, start);
  const end = start + value.length;
  return { start, end, isSecret: isBareSecret(label, value, lineFrom(text, end)) };
}

function lineFrom(text: string, start: number): string {
  return text.slice(start, start + LONGEST_LINE).split(/[\r\n]/, 1)[0] ?? "";
}

function bareValueAt(text: string, start: number): string {
  VALUE_END.lastIndex = start;
  const value = text.slice(start, VALUE_END.exec(text)?.index);

  // Chinese puts no space between a value and the rest of its sentence.
  const isLatin = /^[!-~]/.test(value);
  const trimmed = isLatin ? value.replace(/(?<=[!-~])\p{Script=Han}+$/u, "") : value;

  return trimmed.replace(/[([{]/.test(trimmed) ? /[,;.]{1,3}$/ : /[,;:.)\]}]{1,6}$/, "");
}
