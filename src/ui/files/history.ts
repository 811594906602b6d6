// Walks through earlier commands with the arrow keys, as a shell does.

export interface Line {
  text: string;
  /** Set while an earlier command is shown: its place in the history, and what had been typed before the walk. */
  recalled?: { index: number; typed: string };
}

export function withCommand(history: readonly string[], command: string): readonly string[] {
  return history.at(-1) === command ? history : [...history, command];
}

export function recall(history: readonly string[], line: Line, direction: -1 | 1): Line {
  const { index, typed } = line.recalled ?? { index: history.length, typed: line.text };
  const next = Math.max(0, index + direction);
  const text = history[next];

  return text === undefined ? { text: typed } : { text, recalled: { index: next, typed } };
}
