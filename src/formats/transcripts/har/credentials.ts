// Finds the keys that a HAR entry was sent with, so that they can be hidden wherever a body repeats them.

import { asObject, asObjects, asText, type JsonObject } from "../../../core/json";

const SECRET_NAME = /auth|key|token|secret|signature|credential|password|^(sig|code)$/i;

/** A shorter cookie is a setting, such as a language or a model's name, that the conversation may well mention. */
const SHORTEST_COOKIE = 16;

export function credentialsIn({ request, response }: JsonObject): string[] {
  const sides = [asObject(request), asObject(response)];
  const listed = (field: string): JsonObject[] => sides.flatMap((side) => asObjects(side[field]));
  const valuesOf = (pairs: JsonObject[], pattern: RegExp): string[] =>
    pairs.filter(({ name }) => pattern.test(asText(name))).map(({ value }) => asText(value));

  const [, query] = asText(asObject(request).url).split("?");
  const parameters = [...new URLSearchParams(query)].map(([name, value]) => ({ name, value }));
  // A response's headers count tokens and name the authority, but hold no key.
  const sent = [...asObjects(asObject(request).headers), ...parameters].filter(({ name }) => name !== ":authority");
  const keys = valuesOf(sent, SECRET_NAME).map((value) => value.replace(/^(Bearer|Basic) /i, ""));

  const pairs = valuesOf(listed("headers"), /^(set-)?cookie$/i).flatMap((header) => header.split(";"));
  const cookies = [...valuesOf(listed("cookies"), /^/), ...pairs.map((pair) => pair.slice(pair.indexOf("=") + 1))];

  return [...keys.filter(Boolean), ...cookies.filter(({ length }) => length >= SHORTEST_COOKIE)];
}
