// Decides whether a folded part of a request must open for a search or a narration.

/** Whether the folded text has a match that cannot be read in any of the texts on show. */
export function hidesMatch(sought: RegExp, folded: string, shown: string[]): boolean {
  const matches = folded.match(sought) ?? [];
  return matches.some((match) => !shown.some((text) => text.includes(match)));
}
