// Turns an outside agent's side calls and sub-agents into rules. A script has one place, so it cannot hold calls that
// come between its turns in no fixed order.

import { MAIN_LANE } from "../core/lanes";
import { messagesOf } from "../core/request";
import type { ScriptRule } from "../core/script";
import type { RunView } from "./run-view";
import { entryOf } from "./to-scenario";
import { replyOf, type TurnView } from "./turns";

/** A later turn of a lane holds all that an earlier one did, so its rule has to be tried first. */
export function sideRulesOf(view: RunView): ScriptRule[] {
  const { turns } = view.turns;
  const sides = turns.filter((turn) => turn.lane !== MAIN_LANE && replyOf(turn));
  if (sides.length === 0) return [];

  const ofMain = turns.filter(({ lane }) => lane === MAIN_LANE).map((turn) => heldBy(view, turn));
  const wouldAnswerMain = ({ when: { system = "", user = "" } }: ScriptRule): boolean =>
    ofMain.some((main) => (main.system ?? "").includes(system) && (main.user ?? "").includes(user));

  const rules = sides.map((turn) => ({ when: heldBy(view, turn), ...entryOf(turn) }));
  return rules.filter((rule) => !wouldAnswerMain(rule)).reverse();
}

function heldBy({ requests }: RunView, { seq }: TurnView): ScriptRule["when"] {
  const messages = messagesOf(requests.at(seq));
  const spoke = messages.findLastIndex(({ role }) => role === "user");

  const texts = {
    system: messages.find(({ role }) => role === "system")?.content,
    user: messages[spoke]?.content,
    result: messages.slice(spoke + 1).findLast(({ role }) => role === "tool")?.content,
  };
  return Object.fromEntries(Object.entries(texts).filter(([, text]) => text));
}
