// Guesses which valid name a misspelt one was meant to be.

import { closest, distance } from "fastest-levenshtein";

export function nearest(written: string, valid: readonly string[]): string | undefined {
  if (valid.length === 0 || written.length > 200) return undefined;

  const guess = valid.find((name) => name.toLowerCase() === written.toLowerCase()) ?? closest(written, valid);
  return distance(written.toLowerCase(), guess.toLowerCase()) <= Math.max(2, guess.length / 2) ? guess : undefined;
}
