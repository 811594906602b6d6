// Takes the data out of a saved stream of server-sent events.

const FIELD = "data:";

/**
 * Nothing, if the text has no event with JSON in it. Every line stays where it was, so that an error names the right
 * one, and the blank lines between events may be missing, as they are from many logs.
 */
export function eventDataIn(text: string): string | undefined {
  if (!/^data: ?\{/m.test(text)) return undefined;

  const dataOf = (line: string): string => (line.startsWith(FIELD) ? line.slice(FIELD.length).trim() : "");
  return text
    .split("\n")
    .map(dataOf)
    .map((data) => (data.startsWith("[DONE]") ? "" : data))
    .join("\n");
}
