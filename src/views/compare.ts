// Aligns two runs, turn by turn, and says where they differ.

import { canonical, pretty } from "../core/json";
import { messagesOf } from "../core/request";
import { changesBetween } from "../workspace/tree";
import type { RunView } from "./run-view";
import { replyOf, type TurnView } from "./turns";

export const ASPECTS = ["request", "reply", "results"] as const;
export type Aspect = (typeof ASPECTS)[number];

export interface TurnPair {
  turns: [TurnView | undefined, TurnView | undefined];
  differs: Aspect[];
}

export interface Comparison {
  /** The names of the scenario's fields that differ. */
  settings: string[];
  pairs: TurnPair[];
  /** False if one side does not know its tools' schemas. */
  withTools: boolean;
  /** The paths whose final contents differ. */
  files: string[];
}

export function compareRuns(a: RunView, b: RunView): Comparison {
  const left = settingsIn(a);
  const right = settingsIn(b);
  // A fork of an import has a script and tools that stand in for the transcript, and are no difference.
  const fields = [a, b].some(({ start }) => start.imported) ? ["task", "system"] : Object.keys({ ...left, ...right });

  const withTools = ![a, b].some(({ start }) => start.imported?.lacks.includes("schemas"));

  return {
    withTools,
    settings: fields.filter((field) => canonical(left[field]) !== canonical(right[field])),
    pairs: align(a, b).map(([one, other]) => ({
      turns: [one, other],
      differs: ASPECTS.filter(
        (aspect) => aspectText(a, one, aspect, withTools) !== aspectText(b, other, aspect, withTools),
      ),
    })),
    files: changesBetween(a.trees.at(a.last), b.trees.at(b.last)).map(({ path }) => path),
  };
}

/** The scenario as it stood at the end, and the models that replied. */
export function settingsIn(view: RunView): Record<string, unknown> {
  const replies = view.turns.turns.flatMap((turn) => replyOf(turn) ?? []).filter(({ edited }) => !edited);
  const models = new Set(replies.map(({ model, origin }) => model ?? origin));

  return { model: [...models].join(", "), ...view.scenarioAt(view.last) };
}

/** Call ids are left out, since a live model never gives the same ones twice. */
export function aspectText(view: RunView, turn: TurnView | undefined, aspect: Aspect, withTools = true): string {
  if (!turn) return "";
  if (aspect === "results")
    return turn.calls.map(({ call, finished }) => `${call.name}:\n${finished?.message.content ?? ""}`).join("\n\n");

  const reply = replyOf(turn)?.message;
  const request = view.requests.at(turn.seq);
  const messages = aspect === "request" ? messagesOf(request) : reply ? [reply] : [];

  return [
    ...(aspect === "request" && withTools ? request.tools.map((tool) => `[tool] ${pretty(tool)}`) : []),
    ...messages.map((message) => {
      const calls = message.role === "assistant" ? message.calls.map((call) => `\n${call.name} ${call.arguments}`) : [];
      return `[${message.role}] ${message.content}${calls.join("")}`;
    }),
  ].join("\n");
}

/** By lane, purpose and count, as lanes take their turns in a different order each time. */
function align(a: RunView, b: RunView): TurnPair["turns"][] {
  const pairs = new Map<string, TurnPair["turns"]>();

  for (const [side, view] of [a, b].entries()) {
    const counts = new Map<string, number>();
    for (const turn of view.turns.turns) {
      const thread = `${turn.purpose}:${turn.lane}`;
      counts.set(thread, (counts.get(thread) ?? 0) + 1);

      const key = `${counts.get(thread)}:${thread}`;
      pairs.set(key, side === 0 ? [turn, undefined] : [pairs.get(key)?.[0], turn]);
    }
  }

  return [...pairs.values()];
}
