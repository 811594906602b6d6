// Makes a text stand for itself in a regular expression, with or without the Unicode flag.

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
