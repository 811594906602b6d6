// What the loops, the scripted model and the panels must agree on about summaries of old turns.

import type { Purpose } from "./purpose";

export const SUMMARISE: Purpose = { purpose: "summarise", role: "aside", title: { en: "Summary", zh: "摘要" } };

/** The key of the prompt that asked for a summary. It leads from the summary's source back to the call that wrote it. */
export function promptKeyOf(summaryKey: string): string {
  return `${summaryKey}:prompt`;
}
