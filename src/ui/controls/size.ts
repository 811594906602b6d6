// The size of an element, kept up to date.

import { useLayoutEffect, useState, type RefObject } from "react";

export interface Size {
  width: number;
  height: number;
}

/** A hidden element keeps the size that it last had. */
export function useSize(element: RefObject<Element | null>): Size | undefined {
  const [size, setSize] = useState<Size>();

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const box = entry?.target.getBoundingClientRect();
      if (box?.width) setSize(box);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);

  return size;
}
