// Gives each sub-agent of a saved run a script of its own, which holds the replies of all its calls in order.

import { isAgentTool, type AgentScript, type AgentTool } from "../core/agent-tools";
import { laneWithin, MAIN_LANE } from "../core/lanes";
import type { Scenario } from "../core/scenario";
import type { RunView } from "./run-view";
import type { TurnView } from "./turns";
import { withVerbatim } from "./verbatim";

/** `scriptOf` writes turns down as a script. It is given each sub-agent's, under that one's own names for its lanes. */
export function withAgentScripts(
  view: RunView,
  saved: Scenario,
  scriptOf: (turns: TurnView[]) => AgentScript,
): Scenario {
  const turns = inScriptOrder(view);
  let { vars } = saved;

  function scripted({ agent, ...tool }: AgentTool): AgentTool {
    const { script, reflections, summaries, planner, lanes, replies, ...settings } = agent;
    const own = turns.filter(({ within }) => within?.started.name === tool.name).map(inOwnLane);
    const filled = Object.entries(scriptOf(own)).filter(([, part]) => Object.keys(part).length > 0);

    const { task, vars: needed, ...parts } = withVerbatim({ task: "", vars }, Object.fromEntries(filled));
    vars = needed;
    return { ...tool, agent: { ...settings, ...(parts as AgentScript) } };
  }

  const inTools = <Holder extends Pick<Scenario, "tools">>(holder: Holder): Holder =>
    holder.tools
      ? { ...holder, tools: holder.tools.map((tool) => (isAgentTool(tool) ? scripted(tool) : tool)) }
      : holder;

  const scenario = inTools(saved);
  const user = saved.user?.map((entry) => (entry.change ? { ...entry, change: inTools(entry.change) } : entry));
  return { ...scenario, ...(user && { user }), ...(vars && { vars }) };
}

function inOwnLane(turn: TurnView): TurnView {
  const { lane = MAIN_LANE, name = "" } = turn.within?.started ?? {};
  return { ...turn, lane: turn.lane.slice(laneWithin(lane, name).length + 1) };
}

/** Lanes that ran side by side will take their turns at a script in declared order, whatever order they had. */
function inScriptOrder({ events, turns }: RunView): TurnView[] {
  const placeOfLane = new Map<string, number[]>();
  const placeOfTurn = new Map<number, number[]>();

  for (const event of events) {
    if (!("lane" in event)) continue;

    const place = [...(placeOfLane.get(event.lane) ?? []), event.seq];
    if (event.type === "model.requested") placeOfTurn.set(event.seq, place);
    if (event.type === "agent.started") placeOfLane.set(laneWithin(event.lane, event.name), place);
    if (event.type === "wave.started")
      for (const [index, lane] of event.lanes.entries()) placeOfLane.set(lane, [...place, index]);
  }

  return turns.turns.toSorted((first, second) => {
    const [a = [], b = []] = [placeOfTurn.get(first.seq), placeOfTurn.get(second.seq)];
    return a.map((step, index) => step - (b[index] ?? 0)).find(Boolean) ?? 0;
  });
}
