// Reads the body of a request or a response in a HAR file, which may be missing, encoded or damaged.

import { fromBase64 } from "../../../core/base64";
import { asObject, asObjects, asText, type Json, type JsonObject } from "../../../core/json";
import { readJsonValues } from "../json-values";

export function sentIn({ request }: JsonObject): JsonObject | undefined {
  return asObjects(valuesIn(textIn(asObject(request).postData)))[0];
}

/** Empty for a body that was not saved, or whose base64 is damaged. */
export function textIn(content: Json | undefined): string {
  const { text, encoding } = asObject(content);
  if (encoding !== "base64") return asText(text);

  try {
    return new TextDecoder().decode(fromBase64(asText(text)));
  } catch {
    return "";
  }
}

/** One damaged body does not spoil the file. Its call is reported as not understood. */
export function valuesIn(text: string): Json[] {
  try {
    return /^\s*[{[]/.test(text) ? readJsonValues(text).values : [];
  } catch {
    return [];
  }
}
