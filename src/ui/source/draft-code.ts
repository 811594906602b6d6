// The code that Run would run.

import { useLoop } from "../state/built-ins";
import { useDraft } from "../state/draft";

/** Nothing for a built-in loop, though the scenario keeps its code for when the user switches back. */
export function useDraftCode(): string | undefined {
  const loop = useDraft(({ scenario }) => scenario?.loop);
  const code = useDraft(({ scenario }) => scenario?.code);
  const [first] = useLoop(loop)?.templates ?? [];

  return first && (code ?? first.code);
}
