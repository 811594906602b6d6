// Tells a missing or refused key from a server's other failures.

import type { Problem } from "./problem";

/** A judge's or a simulated user's problem has the server's as its cause. */
export function isAboutKey({ code, params }: Problem): boolean {
  return [code, params.cause].some((each) => each === "model_needs_key" || each === "model_bad_key");
}
