// Marks the texts that a step's narration speaks of, wherever they are drawn, and brings them into view.

import { useEffect, type RefObject } from "react";
import { rangesAcross } from "../turns/search/marks";
import { watchTouches } from "./touch";

/** An editor scrolls itself a frame or two after it is drawn. */
const SETTLING_FRAMES = 4;

/** Matches any of the texts exactly, but for white space, which the page may draw as a gap between two elements. */
export function patternOf(texts: readonly string[]): RegExp | undefined {
  const wanted = texts.map((text) => text.trim()).filter(Boolean);
  const sources = wanted.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s*"));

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

    const mark = (framesLeft: number): void => {
      const nodes = shownTextIn(stage);
      const found = patterns.map((pattern) => rangesAcross(nodes, pattern));

      // Before Firefox 140 and Safari 17.2, the texts are brought into view, but cannot be marked.
      CSS.highlights?.set("spoken", new Highlight(...found.flat()));
      if (isTouched()) return;

      // If they do not all fit, the first wins.
      for (const ranges of found.toReversed()) revealOneOf(ranges, stage);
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

/** One in the current row is preferred, and then the latest. One that an ellipsis cuts short is of no use. */
function revealOneOf(ranges: Range[], stage: Element): void {
  const whole = ranges.filter((range) => boxesAround(range, stage).every((box) => !cutsOff(box, range)));
  const current = whole.filter(({ startContainer }) => startContainer.parentElement?.closest("[aria-current]"));
  const candidates = current.length > 0 ? current : whole;

  const isInView = (range: Range): boolean => boxesAround(range, stage).every((box) => holdsWhole(box, range));
  const chosen = candidates.some(isInView) ? undefined : (current[0] ?? whole.at(-1));
  if (chosen) for (const box of boxesAround(chosen, stage)) scrollTo(box, chosen);
}

/** The elements that could hide the range, from the inside out. */
function boxesAround({ commonAncestorContainer }: Range, stage: Element): Element[] {
  const boxes: Element[] = [];
  for (let node: Node | null = commonAncestorContainer; node && stage.contains(node); node = node.parentNode)
    if (node instanceof Element && getComputedStyle(node).overflow !== "visible") boxes.push(node);

  return boxes;
}

function cutsOff(box: Element, range: Range): boolean {
  return getComputedStyle(box).textOverflow === "ellipsis" && !holdsWhole(box, range);
}

function holdsWhole(box: Element, range: Range): boolean {
  const { top, left } = distanceTo(box, range, 0);
  return Math.abs(top) < 1 && Math.abs(left) < 1;
}

function scrollTo(box: Element, range: Range): void {
  const margin = parseFloat(getComputedStyle(box).fontSize) / 2;
  if (getComputedStyle(box).overflow.includes("auto")) box.scrollBy(distanceTo(box, range, margin));
}

/** The least that the box must scroll to show the range, or its start if the whole cannot fit. */
function distanceTo(box: Element, range: Range, margin: number): { top: number; left: number } {
  const outer = box.getBoundingClientRect();
  const inner = range.getBoundingClientRect();
  const least = (before: number, after: number): number => Math.min(before - margin, Math.max(0, after + margin));

  return {
    top: least(inner.top - outer.top, inner.bottom - outer.bottom),
    left: least(inner.left - outer.left, inner.right - outer.right),
  };
}
