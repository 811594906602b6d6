// The playground's address: #/playground/SCENARIO?run=ID&at=EVENT. It alone says what is open. Commands change it,
// follow.ts opens what it names, and no store is ever written back to it.

import { homeScreen, type Route } from "../app/route";
import { navigate, useRoute } from "../app/router";

/** In a scenario's place, this names the one that the run was made with. */
export const FROM_RUN = "run";

export interface Place {
  scenario?: string;
  run?: string;
  /** Absent while the cursor follows the latest event. */
  at?: number;
}

/** Nothing, while another screen shows. */
export function currentPlace({ screen, path: [scenario], params }: Route = useRoute.getState()): Place | undefined {
  if (screen !== homeScreen) return undefined;

  const { run, at = "" } = params;
  return { scenario, run: run || undefined, at: /^\d+$/.test(at) ? Number(at) : undefined };
}

export function goTo({ scenario, run, at }: Place, { replace = false } = {}): void {
  navigate({ screen: homeScreen, path: scenario ? [scenario] : [], params: { run, at: run && at } }, { replace });
}

/** Corrects the address, with no new entry for Back. */
export function amend(change: Place): void {
  const place = currentPlace();
  if (place) goTo({ ...place, ...change }, { replace: true });
}

export function isSamePlace(a: Place | undefined, b: Place | undefined): boolean {
  return a?.scenario === b?.scenario && a?.run === b?.run;
}
