// Finds likely secrets in what is about to be shared, and replaces each with one placeholder throughout.

import { asWritten, isObject, type JsonObject } from "../core/json";
import { fillAll, type Vars } from "../core/variables";
import type { JournalEvent } from "../journal/events";
import { RunView } from "../views/run-view";
import { isNamedSecret } from "./secret-labels";
import { rewriteSecrets, type Rewriter } from "./secret-scan";

/** A password such as "test" is an ordinary word elsewhere, so it is hidden only where it stands as a secret. */
export const isDistinctive = (secret: string): boolean =>
  secret.length >= 16 || (secret.length >= 8 && /[^\p{L}_.-]/u.test(secret));

/** The fields of a journal that hold what was said or expected, and never a name that the program goes by. */
const MAY_BE_FILLED = new Set([
  "content",
  "arguments",
  "answer",
  "reply",
  "subject",
  "message",
  "text",
  "actual",
  "expected",
]);

function mapFields<Value>(value: Value, change: (field: unknown, key: string) => unknown): Value {
  const replacer = (key: string, field: unknown): unknown => (key === "base64" ? field : change(field, key));
  return JSON.parse(JSON.stringify(value, replacer)) as Value;
}

/** A field's key can name it as a secret, as in a scripted call's `{ password: "…" }`. */
function rewriteFields<Value>(value: Value, rewriter: Rewriter): Value {
  return mapFields(value, (field, key) => {
    if (typeof field !== "string" && !Number.isInteger(field)) return field;

    const text = String(field);
    const label = `"${key}":`;
    if (!isNamedSecret(label, label.length, text))
      return typeof field === "string" ? rewriteSecrets(field, rewriter) : field;

    const replaced = rewriter.replace(text);
    return replaced === text ? field : replaced;
  });
}

/** Those that have variables. */
function scenariosIn(value: unknown): (JsonObject & { vars: Vars })[] {
  if (isObject(value) && isObject(value.vars)) return [{ ...value, vars: value.vars }];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(scenariosIn) : [];
}

/** A variable's value was copied into messages, where nothing may name it, so it is hidden there however plain it is. */
function redactVariables<Value>(value: Value, names: Map<string, string>): Value {
  const values = scenariosIn(value).flatMap(({ vars }) => Object.values(vars).map(asWritten));
  const held = values.filter((each) => names.has(each));
  if (held.length === 0) return value;

  const hidden = (text: string): string =>
    held.reduce((rest, each) => rest.replaceAll(each, names.get(each) ?? ""), text);

  return mapFields(value, (field, key) => {
    if (typeof field === "string") return MAY_BE_FILLED.has(key) ? hidden(field) : field;
    if (key !== "vars" || !isObject(field)) return field;

    return Object.fromEntries(Object.entries(field).map(([name, each]) => [name, names.get(asWritten(each)) ?? each]));
  });
}

export function findSecrets(value: unknown): string[] {
  const found = new Set<string>();
  function note(secret: string): string {
    found.add(secret);
    return secret;
  }

  // In `password: {{word}}`, it is the scenario's text that names the variable's value as a secret.
  const filled = scenariosIn(value).map(({ files, vars, ...texts }) => fillAll(texts, vars));

  rewriteFields([value, filled], { replace: note, everywhere: [] });
  return [...found].filter((secret) => !secret.startsWith("REDACTED_"));
}

export function redact<Value>(value: Value, secrets: readonly string[]): Value {
  const names = new Map(secrets.map((secret, index) => [secret, `REDACTED_${index + 1}`]));

  return rewriteFields(redactVariables(value, names), {
    replace: (secret) => names.get(secret) ?? secret,
    everywhere: secrets.filter(isDistinctive),
  });
}

/** Redacted files make other trees, so the ids that name the tested ones change too, and the run still replays. */
export function redactRun(events: readonly JournalEvent[], secrets: readonly string[]): JournalEvent[] {
  const view = new RunView(redact(events, secrets));
  const ids = new Map(view.tests.map(({ seq, tree }) => [tree, view.treeAt(seq).id]));

  return mapFields(view.events, (field) => (typeof field === "string" && ids.get(field)) || field);
}
