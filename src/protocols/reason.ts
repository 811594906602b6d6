// Finds a server's own words for what went wrong, wherever it has put them.

import { asObject, asWritten, parseJson } from "../core/json";

/** Gets an error, or a body or event that holds one, as a value or as JSON text. */
export function reasonIn(failure: unknown): string {
  if (!failure) return "";
  if (typeof failure === "string") {
    const parsed = parseJson(failure);
    return (parsed.ok && typeof parsed.value === "object" && reasonIn(parsed.value)) || failure.trim();
  }

  // Gemini's error comes in a list.
  const { error, message, detail, metadata, code, type } = asObject([failure].flat()[0]);
  const own = reasonIn(error) || asWritten(message ?? detail ?? code ?? type);

  // OpenRouter says only that its provider failed, and quotes the provider here.
  const quoted = reasonIn(asObject(metadata).raw);
  return [own, quoted].filter(Boolean).join(": ");
}
