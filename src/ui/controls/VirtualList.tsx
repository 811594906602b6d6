// A list that draws only what is in view, and can keep one row there.

import { defaultRangeExtractor, useVirtualizer, type Range } from "@tanstack/react-virtual";
import { clsx } from "clsx";
import { memo, useLayoutEffect, useRef, useState, type ReactNode } from "react";

interface VirtualListProps {
  label: string;
  count: number;
  /** A guess. Rows are measured as they are drawn. */
  rowHeight: number;
  /** The row to keep in view, and whether by its end, as for one that is still growing. */
  follow?: { index: number; byEnd?: boolean };
  className?: string;
  children: (index: number) => ReactNode;
}

export function VirtualList({ label, count, rowHeight, follow, className, children }: VirtualListProps): ReactNode {
  const { index = -1, byEnd = false } = follow ?? {};
  const [reached, setReached] = useState(-1);
  const isJumping = index >= 0 && index !== reached;

  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    // The list hears of its own scrolling a frame late, and would be blank until then.
    rangeExtractor: (range) => defaultRangeExtractor(isJumping ? movedTo(index, range) : range),
    overscan: 2,
    useFlushSync: false,
  });

  const height = list.getTotalSize();
  const room = list.scrollRect?.height;
  const isHeld = useRef(false);

  // Rows change size as they open, and so may the list, so the place is found again until the user scrolls for themselves.
  useLayoutEffect(() => void (isHeld.current = true), [index]);
  useLayoutEffect(() => {
    if (isHeld.current && index >= 0) list.scrollToIndex(index, { align: byEnd ? "end" : "auto" });
  }, [list, index, byEnd, height, room]);

  function letGo(): void {
    isHeld.current = false;
    setReached(index);
  }

  const rows = list.getVirtualItems();

  return (
    <div
      ref={scroller}
      tabIndex={0}
      onScroll={() => setReached(index)}
      onWheel={letGo}
      onPointerDown={letGo}
      className={clsx(
        "focus-inside min-h-0 flex-1 overflow-auto [contain:layout_paint] [overflow-anchor:none]",
        className,
      )}
    >
      <ul aria-label={label} style={{ height, paddingTop: rows[0]?.start }}>
        {rows.map((row) => (
          <li
            key={row.key}
            ref={list.measureElement}
            data-index={row.index}
            aria-posinset={row.index + 1}
            aria-setsize={count}
          >
            <Row index={row.index} draw={children} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Scrolling and measuring draw the list again, but not the rows that it has already. */
const Row = memo(function Row({ index, draw }: { index: number; draw: (index: number) => ReactNode }): ReactNode {
  return draw(index);
});

/** By as little as brings that row in. The rows beyond its edges can wait for the next frame. */
function movedTo(index: number, range: Range): Range {
  const shift = Math.min(0, index - range.startIndex) + Math.max(0, index - range.endIndex);
  if (shift === 0) return range;

  return { ...range, startIndex: range.startIndex + shift, endIndex: range.endIndex + shift, overscan: 0 };
}
