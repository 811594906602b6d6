// For work that outlasts the component that began it.

import { useEffect, useRef } from "react";

/** Gives a function that tells, however much later, whether the component is still on show. */
export function useIsShown(): () => boolean {
  const isShown = useRef(false);

  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  return () => isShown.current;
}
