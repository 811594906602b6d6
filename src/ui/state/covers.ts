// Finds the stored cover of a run, and stores one for each long run that is seen at rest.

import { coverOf, CoverView } from "../../views/cover";
import type { RunView } from "../../views/run-view";
import { loadCover, storeCover } from "../../worker/cover-store";
import type { SessionStatus } from "../../worker/exchange";

/** A journal with fewer events is read about as quickly as a cover. */
const LONG = 2000;

/** A built file's name holds a hash of all the code that it leads to. Under `npm run dev`, any load may have new code. */
const BUILD = import.meta.hot ? crypto.randomUUID() : import.meta.url;

/** The latest cover that is known to be stored. */
let stored: { id: string; last: number } | undefined;

export async function findCover(id: string): Promise<CoverView | undefined> {
  const cover = await loadCover(id, BUILD);
  stored = cover && { id, last: cover.last };

  return cover && new CoverView(cover);
}

export async function keepCover({ info, view, state, unsaved }: SessionStatus & { view: RunView }): Promise<void> {
  const isAtRest = state === "stopped" && view.turns.waits.size === 0 && !info.gateway && !unsaved;
  if (!isAtRest || view.last < LONG || (stored?.id === info.id && stored.last === view.last)) return;

  stored = { id: info.id, last: view.last };
  await storeCover(info.id, BUILD, coverOf(view));
}
