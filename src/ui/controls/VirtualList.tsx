// A list that draws only what is in view, and can keep one row there.

import { useVirtualizer } from "@tanstack/react-virtual";
import { clsx } from "clsx";
import { useEffect, useRef, type ReactNode } from "react";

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
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 2,
    useFlushSync: false,
  });

  const { index = -1, byEnd = false } = follow ?? {};
  const height = list.getTotalSize();
  const isHeld = useRef(false);

  // Rows change size as they open, so the place is found again until the user scrolls for themselves.
  useEffect(() => void (isHeld.current = true), [index]);
  useEffect(() => {
    if (isHeld.current && index >= 0) list.scrollToIndex(index, { align: byEnd ? "end" : "auto" });
  }, [list, index, byEnd, height]);

  const letGo = (): void => void (isHeld.current = false);
  const rows = list.getVirtualItems();

  return (
    <div
      ref={scroller}
      tabIndex={0}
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
            {children(row.index)}
          </li>
        ))}
      </ul>
    </div>
  );
}
