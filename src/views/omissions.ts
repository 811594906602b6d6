// What a run holds that a scripted scenario cannot. A script plays the model and the user's words; the tools really run.

import type { Problem } from "../core/problem";
import type { EventOf, JournalEvent } from "../journal/events";
import { problem } from "./problems";
import type { RunView } from "./run-view";
import { isUnscriptableFailure } from "./to-scenario";
import { endOf, type TurnView } from "./turns";
import { isCancel, userEdits } from "./user-script";

/** Settings that a turn's calls feel at once. The others wait for the next turn in any case. */
const FELT_AT_ONCE = ["policy", "hooks", "protect", "limits", "execution"];

export function omissionsOf(view: RunView): Problem[] {
  const { early, late } = userEdits(view);
  const moved = [...new Set(early.map(({ path }) => path))];

  return [
    ...view.events.flatMap((event) => omittedAt(view, event)),
    ...(moved.length > 0 ? [problem("omits_edit_time", { paths: moved.join(", ") })] : []),
    ...(late.size > 0 ? [problem("omits_file_edit", { paths: [...late].join(", ") })] : []),
    ...systemMessages(view),
    ...(view.start.imported && view.settingsAt(view.last).sourcesOff.length > 0 ? [problem("omits_sources_off")] : []),
  ];
}

function omittedAt(view: RunView, event: JournalEvent): Problem[] {
  const turn = view.turnAt(event.seq);
  if (!turn) return [];

  switch (event.type) {
    case "tool.finished":
      return event.edited ? [problem("omits_result", { name: event.message.name, turn: turn.number })] : [];
    case "model.failed":
      return isUnscriptableFailure(turn) ? [problem("omits_failure", { purpose: turn.purpose })] : [];
    case "run.stopped":
      return isCancel(event) ? [problem("omits_cancel", { turn: turn.number })] : [];
    case "settings.changed":
      return mistimedChange(view, event, turn);
    default:
      return [];
  }
}

function mistimedChange(view: RunView, { seq, patch }: EventOf<"settings.changed">, turn: TurnView): Problem[] {
  const wave = view.events.findLast((event) => event.seq < seq && event.type.startsWith("wave."));
  if (wave?.type === "wave.started" && wave.lanes.length > 1) return [problem("omits_change_in_wave")];

  const isMidTurn = endOf(turn) > seq && FELT_AT_ONCE.some((name) => name in patch);
  return isMidTurn ? [problem("omits_change_time", { turn: turn.number })] : [];
}

function systemMessages({ events }: RunView): Problem[] {
  const count = events.filter(
    (event) => event.type === "note" && event.note.kind === "extra" && event.note.label === "system",
  ).length;
  return count > 0 ? [problem("omits_system", { count })] : [];
}
