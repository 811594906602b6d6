// A mistake in a lesson, before its line is known.

import type { Problem } from "../../core/problem";
import type { Mistake } from "../../formats/document";
import type { Path } from "../../formats/yaml";

/** `detail` says why an answer fails. It may give the answer away, so it is for the author alone. */
export type Found = Mistake & { detail?: string };

export function mistakeAt(path: Path, { message }: Problem): Found {
  return { path, reason: message };
}
