// Marks the texts that a step's narration speaks of, wherever they are drawn, and brings them into view.

import { useEffect, type RefObject } from "react";
import { escapePattern } from "../../core/escape-pattern";
import { rangesAcross } from "../turns/search/marks";
import { reveal } from "./reveal";
import { watchTouches } from "./touch";

/** An editor scrolls itself a frame or two after it is drawn. */
const SETTLING_FRAMES = 4;

/** Matches any of the texts exactly, but for white space, which the page may draw as a gap between two elements. */
export function patternOf(texts: readonly string[]): RegExp | undefined {
  const wanted = texts.map((text) => text.trim()).filter(Boolean);
  const sources = wanted.map((text) => escapePattern(text).replace(/\s+/g, "\\s*"));

  return sources.length > 0 ? new RegExp(sources.join("|"), "gu") : undefined;
}

/** The texts are kept in view as the stage loads and resizes, until the user touches it. Each step has an array of its own. */
export function useHighlights(root: RefObject<HTMLElement | null>, texts: readonly string[]): void {
  useEffect(() => {
    const stage = root.current;
    const patterns = texts.flatMap((text) => patternOf([text]) ?? []);
    if (!stage || patterns.length === 0) return;

    const listening = new AbortController();
    const isTouched = watchTouches(stage, listening.signal);
    let frame = 0;
    let scrollBack = (): void => {};

    const mark = (framesLeft: number): void => {
      const nodes = shownTextIn(stage);
      const found = patterns.map((pattern) => rangesAcross(nodes, pattern));

      // Before Firefox 140, the texts are brought into view, but cannot be marked.
      CSS.highlights?.set("spoken", new Highlight(...found.flat()));
      if (isTouched()) return;

      // A panel that has only now arrived may show a text that another was scrolled for.
      scrollBack();
      scrollBack = reveal(found, stage);
      if (framesLeft > 0) frame = requestAnimationFrame(() => mark(framesLeft - 1));
    };
    const refresh = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => mark(SETTLING_FRAMES));
    };

    const changes = new MutationObserver(refresh);
    const sizes = new ResizeObserver(refresh);

    changes.observe(stage, { subtree: true, childList: true, characterData: true });
    sizes.observe(stage);

    return () => {
      changes.disconnect();
      sizes.disconnect();
      listening.abort();
      cancelAnimationFrame(frame);
      CSS.highlights?.delete("spoken");
    };
  }, [root, texts]);
}

function shownTextIn(stage: Element): Text[] {
  const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);

  return nodes.filter(({ parentElement }) => parentElement?.checkVisibility() && !parentElement.closest(".sr-only"));
}
