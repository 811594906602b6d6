// Text as one word of a POSIX shell's command.

export function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** For a command that people read: quotes only where they are needed. */
export function shellWord(text: string): string {
  return /^[\w=:./-]+$/.test(text) ? text : quoted(text);
}
