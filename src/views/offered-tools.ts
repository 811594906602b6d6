// Which tools each turn's request offered, without rebuilding the requests.

import type { ToolSpec } from "../core/messages";
import type { RunView } from "./run-view";
import type { TurnView } from "./turns";

/** Nothing, if they are those of the turn before it. */
export function newToolsOf({ events }: RunView, { seq }: TurnView): readonly ToolSpec[] | undefined {
  const event = events[seq];
  return event?.type === "model.requested" ? event.request.tools : undefined;
}

export function toolsByTurn(view: RunView): Map<TurnView | undefined, readonly ToolSpec[]> {
  const tools = new Map<TurnView | undefined, readonly ToolSpec[]>();
  for (const turn of view.turns.turns) tools.set(turn, newToolsOf(view, turn) ?? tools.get(turn.previous) ?? []);

  return tools;
}
