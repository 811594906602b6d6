// Makes two scenarios of one, which differ in nothing but the protocol.

import type { ToolSpec } from "../../core/messages";
import type { Scenario } from "../../core/scenario";
import type { ScriptEntry } from "../../core/script";
import { DEFAULT_LOOP } from "../../core/settings";
import { toolName } from "../../core/vocabulary";
import { LOOPS } from "../../loops/list";
import { bindAction } from "../../loops/react/binding";
import { parseReact } from "../../loops/react/parse";
import { labelAt } from "../../react-text/labels";
import { builtInSpecs } from "../../tools/toolbox";
import type { Sides } from "../../views/lockstep";

/** Reflections and summaries are model calls that belong to neither protocol, so they are switched off. */
export function sidesOf(scenario: Scenario): Sides<Scenario> {
  const shared = { ...scenario, tools: toolsOf(scenario), reflect: false, compact: false };
  const react = { ...shared, loop: "react" };
  const calling = { ...shared, loop: "function-calling" };
  if (scenario.loop !== "react") return { react: reworded(react, asSaid), calling };

  const specs = specsOf(scenario);
  return { react, calling: reworded(calling, (entry) => asData(entry, specs)) };
}

export function specsOf(scenario: Scenario): ToolSpec[] {
  const builtIn = builtInSpecs("embedded");

  return toolsOf(scenario).map((entry) => ({
    name: toolName(entry),
    description: "",
    parameters: {},
    ...builtIn.find(({ name }) => name === toolName(entry)),
    ...(typeof entry === "object" && entry.parameters && { parameters: entry.parameters }),
  }));
}

/** Such a reply has no counterpart in function calling, which has no format to stray from. */
export function hasUnreadableReply({ loop, script = [], rules = [] }: Scenario): boolean {
  const isUnreadable = ({ raw }: ScriptEntry): boolean =>
    raw !== undefined && parseReact(raw).move.kind === "unreadable";

  return loop === "react" && [...script, ...rules].some(isUnreadable);
}

export function toolsOf({ tools, loop = DEFAULT_LOOP }: Scenario): NonNullable<Scenario["tools"]> {
  return tools ?? [...(Object.entries(LOOPS).find(([name]) => name === loop)?.[1].tools ?? [])];
}

function reworded(scenario: Scenario, reword: (entry: ScriptEntry) => ScriptEntry[]): Scenario {
  const { script, rules } = scenario;

  return {
    ...scenario,
    ...(script && { script: script.flatMap(reword) }),
    ...(rules && { rules: rules.flatMap(({ when, ...entry }) => reword(entry).map((each) => ({ ...each, when }))) }),
  };
}

/** Outside ReAct a raw reply is plain prose, which ReAct's model has to put a label on. */
function asSaid({ raw, ...entry }: ScriptEntry): ScriptEntry[] {
  return [raw === undefined ? entry : { ...entry, say: raw }];
}

/** What ReAct's model invents after its action is said on the other side too, so that neither model is the better one. */
function asData({ raw, ...entry }: ScriptEntry, tools: readonly ToolSpec[]): ScriptEntry[] {
  if (raw === undefined) return [entry];

  const { move, thought, ranges } = parseReact(raw);
  if (move.kind === "unreadable") return [];
  if (move.kind === "final") return [{ ...entry, say: move.answer, calls: [] }];

  const { name, arguments: args } = bindAction(move, tools, "");
  const tail = ranges.cut ? raw.slice(...ranges.cut).split("\n") : [];
  const say = [thought, ...tail.map((line) => line.slice(labelAt(line, 0)?.end).trim())].filter(Boolean).join(" ");

  return [{ ...entry, say, calls: [{ tool: name, args }] }];
}
