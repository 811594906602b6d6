// Cuts long text down to its opening lines.

const charactersPerLine = 200;

/** Also limits characters, since a megabyte can come as one line. After a cut inside a line, `hiddenLines` is 0. */
export function fold(text: string, lines: number): { shown: string; hiddenLines: number } {
  const all = text.replace(/\r?\n$/, "").split("\n");
  const limit = lines * charactersPerLine;

  // Hiding a single line behind a button of the same height would gain nothing.
  if (all.length <= lines + 1 && text.length <= limit) return { shown: text, hiddenLines: 0 };

  const opening = all.slice(0, lines).join("\n");
  const shown = opening.slice(0, limit).replace(/[\uD800-\uDBFF]$/, "");

  return { shown, hiddenLines: shown === opening ? Math.max(0, all.length - lines) : 0 };
}

/** The fold, of at least `least` lines, that hides no match. */
export function linesToShow(text: string, pattern: RegExp, least: number): number {
  const last = [...text.matchAll(pattern)].at(-1);
  const end = last ? last.index + last[0].length : 0;
  if (end <= fold(text, least).shown.length) return least;

  // One line more, so that the match is read with what follows it.
  return 1 + Math.max(text.slice(0, end).split("\n").length, Math.ceil(end / charactersPerLine));
}
