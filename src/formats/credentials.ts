// Where a request to a model carries credentials: in its headers, and in the settings of its body.

import { isObject, type Json } from "../core/json";
import { publicAddress } from "../core/server-address";

/** What stands before a credential: a scheme such as "Bearer", or a cookie's name. */
const LABEL = /^\s*([\w-]+ +(token=)?|[^=]+=(?=[^=]))?/;

/** A tool or a source on another server is reached with credentials, which travel in the body. */
const CREDENTIAL = /(^|[_-])(authorization|authentication|headers|(api)?key|token|secret|password)$/i;

export function keysInHeader(value: string): string[] {
  return value.split(";").map((each) => each.replace(LABEL, "").replace(/^"(.*)"$/, "$1"));
}

export function withoutCredentials(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutCredentials);
  if (typeof value === "string" && /^https?:/.test(value)) return publicAddress(value);
  if (!isObject(value)) return value;

  // A schema's `properties` may have such names too, and holds no values.
  const shown = (name: string, field: Json): Json => (name === "properties" ? field : withoutCredentials(field));
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, CREDENTIAL.test(name) ? "[key]" : shown(name, field)]),
  );
}
