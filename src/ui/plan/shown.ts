// Works out what the Plan panel shows: a plan, a loop's source, or the editor of the user's own loop.

import { DEFAULT_LOOP } from "../../core/settings";
import { useDraftCode } from "../source/draft-code";
import { useSide, type Side } from "../source/side";
import { useBuiltIns, useLoop } from "../state/built-ins";
import { OWN_LOOP, useDraft } from "../state/draft";
import { useOptionalMoment } from "../state/moment";

interface Shown {
  /** There is none until the loops are known. */
  side?: Side;
  /** An own loop may have a plan as well as its code, and the user then chooses between them. */
  hasBoth: boolean;
  /** The run's loop, or with no run that of Setup. */
  loop: string;
  /** Setup's code, where it can be edited. */
  code?: string;
  /** That code is not what the open run ran. */
  isEdited: boolean;
  isOwn: boolean;
}

export function useShown(): Shown {
  const moment = useOptionalMoment();
  const view = moment?.view;
  const draftedLoop = useDraft(({ scenario }) => scenario?.loop);
  const draftedCode = useDraftCode();
  const isKnown = useBuiltIns() !== undefined;
  const chosen = useSide((choice) => (choice.view === view ? choice.side : undefined));

  // A lesson's run has nothing to do with the scenario in Setup.
  const code = moment && !moment.run ? undefined : draftedCode;
  const loop = (view ? view.scenarioAt(view.last).loop : draftedLoop) ?? DEFAULT_LOOP;
  const isOwn = code !== undefined || loop === OWN_LOOP;
  const isEdited = code !== undefined && (loop !== OWN_LOOP || code !== view?.settingsAt(view.last).code);

  const hasPlanner = useLoop(loop)?.purposes.some(({ role }) => role === "planner") ?? false;
  const hasPlan = Boolean(view?.plans.length) || hasPlanner;
  const shown = { hasBoth: hasPlan && isOwn, loop, code, isEdited, isOwn };

  if (!hasPlan) return { ...shown, side: isKnown ? "code" : undefined };
  if (!isOwn) return { ...shown, side: "plan" };

  // Code that has been edited, or that has failed, is what the user needs to see.
  return { ...shown, side: chosen ?? (isEdited || view?.stop?.reason === "code_error" ? "code" : "plan") };
}
