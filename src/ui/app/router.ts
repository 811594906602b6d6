// Follows and changes the browser's address.

import { create } from "zustand";
import { hrefOf, parseRoute, type Destination, type Route } from "./route";

/** Also readable outside React, through `useRoute.getState()` and `useRoute.subscribe()`. */
export const useRoute = create<Route>(() => parseRoute(location.hash));

// Browsers refuse a flood of history writes, as a moving cursor would make, so replacements are written a little later.
const replaceDelay = 350;
let pendingReplace: { href: string; timer: number } | undefined;

/** Back changes the address a moment before the page hears of it, and the entry that it led to must not be rewritten. */
let heardOf = location.hash;

addEventListener("hashchange", () => {
  heardOf = location.hash;
  dropReplace();
  useRoute.setState(parseRoute(location.hash));
});

// A click may be on a link, and the entry that it leaves behind must be up to date for Back.
addEventListener("click", writeReplace, { capture: true });

export function useScreenId(): string {
  return useRoute((route) => route.screen);
}

/** Adds an entry to the history, or with `replace` rewrites the current one. */
export function navigate(destination: Destination, { replace = false } = {}): void {
  const href = hrefOf(destination);
  if (href === hrefOf(useRoute.getState())) return;

  if (replace) {
    pendingReplace = { href, timer: pendingReplace?.timer ?? window.setTimeout(writeReplace, replaceDelay) };
    // A reload or Back in the meantime may cost a cursor, but must not lead to another page.
    if (pathOf(href) !== pathOf(location.hash)) writeReplace();
  } else {
    writeReplace();
    write("pushState", href);
  }

  useRoute.setState(parseRoute(href));
}

function pathOf(href: string): string | undefined {
  return href.split("?")[0];
}

function writeReplace(): void {
  if (pendingReplace && location.hash === heardOf) write("replaceState", pendingReplace.href);
  dropReplace();
}

function write(method: "pushState" | "replaceState", href: string): void {
  history[method](null, "", href);
  heardOf = location.hash;
}

function dropReplace(): void {
  clearTimeout(pendingReplace?.timer);
  pendingReplace = undefined;
}
