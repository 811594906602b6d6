// Finds where the entries of a list or a map stand in its text.

import { isCollection, isNode, isPair, type CST, type Node, type YAMLMap, type YAMLSeq } from "yaml";
import type { Span } from "./comments";

/** From its dash or key to the end of its value. */
export interface Entry extends Span {
  key?: Node;
  node?: Node;
}

const BETWEEN_ENTRIES = ["space", "newline", "comment", "comma"];

export function entriesOf(collection: YAMLMap | YAMLSeq, items: CST.CollectionItem[]): Entry[] {
  const tokensByEntry = items.map(tokensOf).filter((tokens) => tokens.length > 0);

  return tokensByEntry.map((tokens, index) => {
    const item: unknown = collection.items[index];
    const [key, node] = (isPair(item) ? [item.key, item.value] : [undefined, item]).map(asNode);

    return { start: tokens[0]?.offset ?? 0, end: endOf(item), key, node };
  });
}

function asNode(value: unknown): Node | undefined {
  return isNode(value) ? value : undefined;
}

function tokensOf({ start, key, sep = [], value }: CST.CollectionItem): CST.Token[] {
  return [...start, key, ...sep, value].flatMap((token) =>
    token && !BETWEEN_ENTRIES.includes(token.type) ? token : [],
  );
}

/** The parser's range for an indented collection takes in comments that follow it, so its last entry is asked. */
function endOf(item: unknown): number {
  if (isPair(item)) return endOf(item.value ?? item.key);
  if (isCollection(item) && !item.flow) return endOf(item.items.at(-1));

  return asNode(item)?.range?.[1] ?? 0;
}
