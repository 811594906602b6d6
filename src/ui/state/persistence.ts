// Asks the browser not to evict what the user has stored. Firefox puts that to the user, so it is asked seldom.

import { remembered } from "../controls/remembered";

/** Where a tab hears that a run or a scenario has been saved. An experiment saves runs. */
const CHANNELS = ["loopglass.runs", "loopglass.scenarios"];

/** Chromium and Safari decide for themselves, and may grant later what they refused to a first visit. */
const ASK_AGAIN_AFTER_MS = 30 * 24 * 60 * 60 * 1000;

const useRequest = remembered("persistence", { madeAt: 0 });

export function askToPersistOnceWorkIsSaved(): void {
  for (const name of CHANNELS) new BroadcastChannel(name).addEventListener("message", askToPersist);
}

function askToPersist(): void {
  // A shared link saves its scenario as the page loads, and the work may be another tab's.
  if (!navigator.userActivation.hasBeenActive || document.hidden || wasAskedLately()) return;

  useRequest.setState({ madeAt: Date.now() });
  // A refusal changes nothing: the work is saved either way.
  navigator.storage?.persist().catch(() => {});
}

function wasAskedLately(): boolean {
  return Date.now() - useRequest.getState().madeAt < ASK_AGAIN_AFTER_MS;
}
