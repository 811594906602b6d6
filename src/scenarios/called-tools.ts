// Which tools a scenario's script calls, and which of those it would find switched off.

import { agentsIn } from "../core/agent-tools";
import type { Scenario } from "../core/scenario";
import { BUILT_IN_TOOLS, isBuiltIn } from "../core/vocabulary";
import { writtenActions } from "./written-actions";

/** Each once, by the agent or a sub-agent. `tools` are the names that a reply might mean. */
export function calledTools(scenario: Scenario, tools: readonly string[]): string[] {
  const agents = [scenario, ...agentsIn(scenario.tools).map(({ agent }) => agent)];
  return [...new Set(agents.flatMap((agent) => calledBy(agent, tools)))];
}

/** From the replies that its loop reads. */
function calledBy(
  { loop, rules = [], script = [], lanes = {} }: Pick<Scenario, "loop" | "rules" | "script" | "lanes">,
  tools: readonly string[],
): string[] {
  const replies = [...rules, ...(loop === "plan-execute" ? Object.values(lanes).flat() : script)];
  const calls = replies.flatMap(({ calls = [], raw }): { tool: string }[] =>
    loop === "react" && raw !== undefined ? writtenActions(raw, tools).slice(0, 1) : calls,
  );

  return [...new Set(calls.map(({ tool }) => tool))];
}

/**
 * The built-in tools that the script calls and that are not `offered`. A call to a made-up name, or one that is
 * expected to fail, is how a script shows a model's mistake, and so is no mistake in the scenario.
 */
export function missingTools(scenario: Scenario, offered: readonly string[]): string[] {
  const { called = [], calledInOrder = [] } = scenario.expect ?? {};
  const meantToFail = [...called, ...calledInOrder].flatMap((call) =>
    typeof call === "object" && call.ok === false ? call.tool : [],
  );

  // With no list of its own, the scenario has not chosen to go without anything: its loop has.
  const isMeant = (name: string): boolean => scenario.tools !== undefined && meantToFail.includes(name);

  // A rule that waits for a tool to be offered makes no call while that is off.
  const rules = scenario.rules?.filter(({ when: { offers } }) => offers === undefined || offered.includes(offers));

  return calledBy({ ...scenario, rules }, [...offered, ...BUILT_IN_TOOLS]).filter(
    (name) => isBuiltIn(name) && !offered.includes(name) && !isMeant(name),
  );
}
