// Marks matches in whatever is drawn, be it Markdown, a diff or plain text, without changing its elements.

import { useEffect, type RefObject } from "react";

/** One letter may match a long output a hundred thousand times. */
const MOST_IN_A_BLOCK = 500;

/** The name is that of a `::highlight` rule in styles.css. */
export function useMarks(
  root: RefObject<Element | null>,
  pattern: RegExp | undefined,
  name: "match" | "reached",
): void {
  useEffect(() => {
    const element = root.current;
    // Before Firefox 140 and Safari 17.2, a search still goes to each match, but cannot mark it.
    if (!element || !pattern || !CSS.highlights) return;

    const mark = (): void => {
      const highlight = new Highlight(...rangesIn(element, pattern));
      highlight.priority = name === "reached" ? 1 : 0;
      CSS.highlights.set(name, highlight);
    };
    const observer = new MutationObserver(mark);
    observer.observe(element, { subtree: true, childList: true, characterData: true });
    mark();

    return () => {
      observer.disconnect();
      CSS.highlights.delete(name);
    };
  }, [root, pattern, name]);
}

export function rangesIn(root: Element, pattern: RegExp): Range[] {
  return blocksIn(root).flatMap((nodes) => rangesAcross(nodes, pattern));
}

/** The matches in the text that the nodes make together. */
export function rangesAcross(nodes: Text[], pattern: RegExp): Range[] {
  const text = nodes.map(({ data }) => data).join("");

  return [...text.matchAll(pattern)].slice(0, MOST_IN_A_BLOCK).map(({ index, 0: { length } }) => {
    const range = new Range();
    const [first, start] = placeOf(nodes, index);
    const [last, end] = placeOf(nodes, index + length - 1);

    range.setStart(first, start);
    range.setEnd(last, end + 1);
    return range;
  });
}

/** The text nodes, grouped by the block that they flow in, since a match may run across inline elements. */
function blocksIn(root: Element): Text[][] {
  const blocks = new Map<Element | null | undefined, Text[]>();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);

  for (let node; (node = walker.nextNode());) {
    const block = node.parentElement?.closest(":not(a, code, del, em, mark, strong)");
    const nodes = blocks.get(block) ?? [];
    nodes.push(node as Text);
    blocks.set(block, nodes);
  }

  return [...blocks.values()];
}

function placeOf(nodes: Text[], offset: number): [Text, number] {
  let index = 0;
  for (; offset >= (nodes[index] as Text).length; index += 1) offset -= (nodes[index] as Text).length;

  return [nodes[index] as Text, offset];
}
