// Scrolls the boxes of a stage, and never the page, as little as will bring some texts into view.

/** Each text comes with the places that it is drawn at. If not all fit, the first wins. Gives a way to scroll back. */
export function reveal(texts: Range[][], stage: Element): () => void {
  const undoings = texts.toReversed().flatMap((ranges) => {
    const range = rangeToShow(ranges, stage);
    return range ? boxesAround(range, stage).map((box) => scrollTo(box, range)) : [];
  });

  return () => undoings.toReversed().forEach((undo) => undo());
}

/** One in the current row, or else the latest that no ellipsis cuts short. There is none if one is in view. */
function rangeToShow(ranges: Range[], stage: Element): Range | undefined {
  const whole = ranges.filter((range) => boxesAround(range, stage).every((box) => !cutsOff(box, range)));
  const current = whole.filter(({ startContainer }) => startContainer.parentElement?.closest("[aria-current]"));
  const candidates = current.length > 0 ? current : whole;

  const isInView = (range: Range): boolean => boxesAround(range, stage).every((box) => holdsWhole(box, range));
  return candidates.some(isInView) ? undefined : (current[0] ?? whole.at(-1));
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

/** Gives a function that undoes it, unless something else has scrolled the box since. */
function scrollTo(box: Element, range: Range): () => void {
  const { fontSize, overflow } = getComputedStyle(box);
  const from = box.scrollTop;
  if (overflow.includes("auto")) box.scrollBy(distanceTo(box, range, parseFloat(fontSize) / 2));

  const to = box.scrollTop;
  return () => {
    if (box.scrollTop === to) box.scrollTop = from;
  };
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
