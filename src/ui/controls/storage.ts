// Options for zustand's `persist` that keep the page working when localStorage is blocked, full or damaged.

import type { PersistStorage, StorageValue } from "zustand/middleware";
import { create } from "zustand";

/** The names of the stores whose latest write failed, so that a panel can say that its work is not being kept. */
export const useUnsaved = create<Record<string, boolean>>(() => ({}));

export function remembered<State>(name: string): { name: string; storage: PersistStorage<State> } {
  function write(change: () => void): void {
    try {
      change();
      useUnsaved.setState({ [name]: false });
    } catch {
      useUnsaved.setState({ [name]: true });
    }
  }

  function getItem(key: string): StorageValue<State> | null {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") as StorageValue<State> | null;
    } catch {
      return null;
    }
  }

  return {
    name: `loopglass.${name}`,
    storage: {
      getItem,
      setItem: (key, value) => write(() => localStorage.setItem(key, JSON.stringify(value))),
      removeItem: (key) => write(() => localStorage.removeItem(key)),
    },
  };
}
