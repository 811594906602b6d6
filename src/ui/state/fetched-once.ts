// Values that never change, for the first screen, which is drawn before React Query has loaded.

import { useEffect } from "react";
import { create } from "zustand";

/** Gives a hook. The first component to use it starts the fetch, and after a failure the next one tries again. */
export function fetchedOnce<Value>(fetchValue: () => Promise<Value>): () => Value | undefined {
  const useStore = create<{ value?: Value }>(() => ({}));
  let request: Promise<void> | undefined;

  function start(): void {
    request ??= fetchValue().then(
      (value) => useStore.setState({ value }),
      () => (request = undefined),
    );
  }

  return function useFetched() {
    useEffect(start, []);
    return useStore().value;
  };
}
