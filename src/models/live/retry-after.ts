// Reads how long a server asked to be left alone.

import { APIError } from "openai";

/** In milliseconds, if the server said so and the browser lets us see it. */
export function retryAfter(error: unknown): number | undefined {
  const asked = (error instanceof APIError && (error.headers as Headers | undefined)?.get("retry-after")) || "";
  const ms = /^[\d.]+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();

  return ms >= 0 ? ms : undefined;
}
