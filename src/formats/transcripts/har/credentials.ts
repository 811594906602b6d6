// Finds the keys that a HAR entry was sent with, so that they can be hidden wherever a body repeats them.

import { asObject, asObjects, asText, type Json, type JsonObject } from "../../../core/json";
import { keysInHeader, withoutCredentials } from "../../credentials";
import { sentIn } from "./bodies";

const SECRET_NAME = /auth|key|token|secret|signature|credential|password|^(sig|code)$/i;
const SECRET_FIELD = /^(?!prompt_cache).*(authorization|key|token|secret|password|connection_string)$/i;

/** The fields of a body that the model reads. A call's argument may be named `key` and be none. */
const SAID = /^(messages|input|contents|instructions|system(_?instruction)?)$/i;
const TOOLS = /^(tools|functions|toolConfig)$/;

/** Deep enough for `data_sources[0].parameters.embedding_dependency.authentication.key`. */
const LEVELS = 8;

/** A shorter cookie is a setting, such as a language or a model's name, that the conversation may well mention. */
const SHORTEST_COOKIE = 16;

export function credentialsIn(entry: JsonObject): string[] {
  const { request, response } = entry;
  const sides = [asObject(request), asObject(response)];
  const listed = (field: string): JsonObject[] => sides.flatMap((side) => asObjects(side[field]));
  const valuesOf = (pairs: JsonObject[], pattern: RegExp): string[] =>
    pairs.filter(({ name }) => pattern.test(asText(name))).map(({ value }) => asText(value));

  const [, query] = asText(asObject(request).url).split("?");
  const parameters = [...new URLSearchParams(query)].map(([name, value]) => ({ name, value }));
  // A response's headers count tokens and name the authority, but hold no key.
  const sent = [...asObjects(asObject(request).headers), ...parameters].filter(({ name }) => name !== ":authority");
  const keys = valuesOf(sent, SECRET_NAME)
    .concat(keysInBody(sentIn(entry) ?? {}))
    .flatMap(formsOf);

  const pairs = valuesOf(listed("headers"), /^(set-)?cookie$/i).flatMap((header) => header.split(";"));
  const cookies = [...valuesOf(listed("cookies"), /^/), ...pairs.map((pair) => pair.slice(pair.indexOf("=") + 1))];

  return [...keys.filter(Boolean), ...cookies.filter(({ length }) => length >= SHORTEST_COOKIE)];
}

/** Settings are shown as they came. Of a tool, only its name, description and schema are. */
export function withSafeSettings(body: JsonObject): JsonObject {
  const settings = Object.entries(body).filter(([name]) => !SAID.test(name) && !TOOLS.test(name));
  return { ...body, ...asObject(withoutCredentials(Object.fromEntries(settings))) };
}

/** A bare key may itself hold an equals sign, so it also counts whole. */
function formsOf(value: string): string[] {
  return [...(value.includes(" ") ? [] : [value]), ...keysInHeader(value)];
}

function keysInBody(body: JsonObject): string[] {
  return Object.entries(body).flatMap(([name, field]) => (SAID.test(name) ? [] : keysInField(name, field, LEVELS)));
}

function keysInField(name: string, field: Json, levels: number): string[] {
  if (typeof field === "string") return SECRET_FIELD.test(name) ? [field] : [];
  if (typeof field !== "object" || field === null || levels === 0) return [];

  return Object.entries(field).flatMap(([inner, each]) => keysInField(inner, each, levels - 1));
}
