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
