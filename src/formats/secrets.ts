// Finds likely secrets in what is about to be shared, and replaces each with one placeholder throughout.

import type { JournalEvent } from "../core/events";
import { RunView } from "../views/run-view";

const PATTERNS = [
  /-----BEGIN [A-Z ]*PRIVATE KEY-----\s*([^-]{16,8000}?)\s*-----END/g,
  /\b((?:sk|pk|rk)[-_][\w-]{16,}|gh[pousr]_\w{20,}|github_pat_\w{20,}|(?:hf|gsk|npm)_\w{20,}|(?:glpat|xai)-[\w-]{20,}|xox[a-z]-[\w-]{10,}|AKIA[A-Z0-9]{16}|AIza[\w-]{30,})/g,
  /\b(eyJ[\w-]{8,2000}\.[\w-]{8,4000}\.[\w-]{8,2000})/g,
  /\b(?:Bearer|Authorization: Basic) ([\w.~+/=-]{16,})/g,
  /:\/\/[^\s/:@]{1,100}:([^\s/@"'\\]{4,100})@/g,
  /(?:api[_-]?key|secret|password|passwd)\w{0,20}\\?["']?\s{0,4}[:=]\s{0,4}\\?["']([^\s"'\\$<{]{6,200})\\?["']/gi,
  /(?:API_KEY|SECRET|TOKEN|PASSWORD|PASSWD)[A-Z_]{0,20}=(?!process\.)([^\s"'\\$<{`]{6,200})/g,
  // A digit is required, so that code such as `token = readToken` is left alone.
  /(?:api[_-]?key|secret|token|password|passwd)\w{0,20}\\?["']?\s{0,4}[:=]\s{0,4}\\?["']?((?=[\w+/=.-]{0,100}\d)[\w+/=.!#@%^*-]{8,})/gi,
];

/** A password such as "test" is an ordinary word elsewhere, so it is hidden only where it stands as a secret. */
const isDistinctive = (secret: string): boolean =>
  secret.length >= 16 || (secret.length >= 8 && /[^\p{L}_.-]/u.test(secret));

function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  const replacer = (key: string, each: unknown): unknown =>
    typeof each === "string" && key !== "base64" ? change(each) : each;
  return JSON.parse(JSON.stringify(value, replacer)) as Value;
}

export function findSecrets(value: unknown): string[] {
  const found = new Set<string>();
  mapStrings(value, (text) => {
    for (const pattern of PATTERNS) for (const [, secret = ""] of text.matchAll(pattern)) found.add(secret);
    return "";
  });

  return [...found].filter((secret) => !secret.startsWith("REDACTED_"));
}

export function redact<Value>(value: Value, secrets: readonly string[]): Value {
  const names = new Map(secrets.map((secret, index) => [secret, `REDACTED_${index + 1}`]));

  // A secret inside a call's arguments is escaped, and one may be part of a longer one.
  const swaps = [...names]
    .filter(([secret]) => isDistinctive(secret))
    .flatMap(([secret, name]) => [secret, JSON.stringify(secret).slice(1, -1)].map((form) => [form, name] as const))
    .sort(([a], [b]) => b.length - a.length);

  function inPlace(match: string, secret: string): string {
    const at = match.lastIndexOf(secret);
    return match.slice(0, at) + (names.get(secret) ?? secret) + match.slice(at + secret.length);
  }

  return mapStrings(value, (text) => {
    const swapped = swaps.reduce((sofar, [secret, name]) => sofar.replaceAll(secret, name), text);
    return PATTERNS.reduce((sofar, pattern) => sofar.replace(pattern, inPlace), swapped);
  });
}

/** Redacted files make other trees, so the ids that name the tested ones change too, and the run still replays. */
export function redactRun(events: readonly JournalEvent[], secrets: readonly string[]): JournalEvent[] {
  const view = new RunView(redact(events, secrets));
  const ids = new Map(view.tests.map(({ seq, tree }) => [tree, view.treeAt(seq).id]));

  return mapStrings(view.events, (text) => ids.get(text) ?? text);
}
