// What a run holds that a scripted scenario cannot. A script plays the model and the user's words; the tools really run.

import type { Problem } from "../core/problem";
import type { JournalEvent } from "../journal/events";
import { problem } from "./problems";
import type { RunView } from "./run-view";
import { userEdits } from "./to-scenario";
import { endOf } from "./turns";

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
  ];
}

function omittedAt(view: RunView, event: JournalEvent): Problem[] {
  if (event.type !== "tool.finished" && event.type !== "settings.changed") return [];

  const turn = view.turnAt(event.seq);
  if (!turn) return [];
  if (event.type === "tool.finished") {
    return event.edited ? [problem("omits_result", { name: event.message.name, turn: turn.number })] : [];
  }

  const isMidTurn = endOf(turn) > event.seq && FELT_AT_ONCE.some((name) => name in event.patch);
  return isMidTurn ? [problem("omits_change_time", { turn: turn.number })] : [];
}

function systemMessages({ events }: RunView): Problem[] {
  const count = events.filter(
    (event) => event.type === "note" && event.note.kind === "extra" && event.note.label === "system",
  ).length;
  return count > 0 ? [problem("omits_system", { count })] : [];
}
