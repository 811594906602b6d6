// Finds the comments in YAML. A `#` inside a text, such as a heading in a Markdown file, is none.

import { CST, Lexer } from "yaml";

export interface Span {
  start: number;
  end: number;
}

/** The lexer's own signals, which stand for nothing in the text. */
const SIGNALS: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/** Each from its `#` to the end of its line. */
export function commentSpans(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  let isScalar = false;

  for (const token of new Lexer().lex(text)) {
    const end = !isScalar && SIGNALS.includes(token) ? start : start + token.length;
    if (!isScalar && token.startsWith("#")) spans.push({ start, end });

    isScalar = !isScalar && token === CST.SCALAR;
    start = end;
  }

  return spans;
}

/** What the comments say, without their marks. Those on adjacent lines are one, as a pasted key is. */
export function commentsOf(text: string): string[] {
  return paragraphsOf(text).map(({ words }) => words);
}

export function mapComments(text: string, change: (words: string) => string): string {
  let result = "";
  let at = 0;

  for (const { start, end, words } of paragraphsOf(text)) {
    const changed = change(words);
    if (changed === words) continue;

    const [lineBreak = "\n#"] = /\r?\n[ \t]*#/.exec(text.slice(start, end)) ?? [];
    result += `${text.slice(at, start)}#${changed.replaceAll("\n", lineBreak)}`;
    at = end;
  }

  return result + text.slice(at);
}

function paragraphsOf(text: string): (Span & { words: string })[] {
  const paragraphs: (Span & { words: string })[] = [];

  for (const { start, end } of commentSpans(text)) {
    const words = text.slice(start + 1, end);
    const last = paragraphs.at(-1);

    if (last && /^\r?\n[ \t]*$/.test(text.slice(last.end, start))) {
      last.end = end;
      last.words += `\n${words}`;
    } else paragraphs.push({ start, end, words });
  }

  return paragraphs;
}
