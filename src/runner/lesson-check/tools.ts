// Finds where a scenario's script and expectations name a tool that it does not offer.

import { isAgentTool } from "../../core/agent-tools";
import type { ExpectedCall } from "../../core/expectations";
import type { Scenario } from "../../core/scenario";
import type { ScriptEntry } from "../../core/script";
import { fillText } from "../../core/variables";
import { BUILT_IN_TOOLS, isBuiltIn, toolName } from "../../core/vocabulary";
import type { Path } from "../../formats/yaml";
import { writtenActions } from "../../scenarios/written-actions";
import { toolsOf } from "../comparison/sides";

export interface ToolMention {
  path: Path;
  name: string;
  offered: string[];
  /** It is a reply's call, and not an expectation. */
  isScripted: boolean;
}

interface PlacedReply<Reply = ScriptEntry> {
  path: Path;
  reply: Reply;
}

type Agent = Pick<Scenario, "loop" | "script" | "rules" | "lanes">;

export function unknownTools(scenario: Scenario): ToolMention[] {
  const { tools = [], user = [], vars } = scenario;
  const offered = [...toolsOf(scenario), ...user.flatMap(({ change }) => change?.tools ?? [])].map(toolName);

  const ofAgents = tools.flatMap((tool, index) =>
    isAgentTool(tool)
      ? scripted(tool.agent, tool.agent.tools ?? [...offered, ...BUILT_IN_TOOLS], ["tools", index, "agent"])
      : [],
  );
  const calls = [...scripted(scenario, offered, []), ...ofAgents];

  return [...calls, ...expected(scenario, offered, calls)].filter(
    (mention) => !mention.offered.includes(fillText(mention.name, vars)),
  );
}

/** A script may call a made-up tool to show a model's mistake. Its `expect` then says so. */
export function isMeantToFail(name: string, { expect = {} }: Scenario): boolean {
  const { called = [], calledInOrder = [], notCalled = [], code = [] } = expect;

  return (
    [...[...called, ...calledInOrder].filter(fails), ...notCalled].map(nameIn).includes(name) ||
    [code].flat().some((text) => text.includes(name))
  );
}

function scripted(agent: Agent, offered: string[], base: Path): ToolMention[] {
  return repliesOf(agent, offered).flatMap(({ path, reply }) =>
    callsIn(reply, agent, offered).map(({ name, within }) => ({
      path: [...base, ...path, ...within],
      name,
      offered,
      isScripted: true,
    })),
  );
}

/** Those that its loop reads. A rule that waits for a tool to be offered gives no reply while that is off. */
function repliesOf({ loop, script = [], rules = [], lanes = {} }: Agent, offered: string[]): PlacedReply[] {
  const placed = <Reply>(replies: Reply[], ...owner: string[]): PlacedReply<Reply>[] =>
    replies.map((reply, index) => ({ path: [...owner, index], reply }));

  return [
    ...placed(rules, "rules").filter(({ reply: { when } }) => !when.offers || offered.includes(when.offers)),
    ...(loop === "plan-execute"
      ? Object.entries(lanes).flatMap(([lane, replies]) => placed(replies, "lanes", lane))
      : placed(script, "script")),
  ];
}

function callsIn(
  { calls = [], raw }: ScriptEntry,
  { loop }: Agent,
  offered: string[],
): { name: string; within: Path }[] {
  if (loop !== "react" || raw === undefined)
    return calls.map(({ tool }, index) => ({ name: tool, within: ["calls", index, "tool"] }));

  const [first] = writtenActions(raw, offered);
  return first ? [{ name: first.tool, within: ["raw"] }] : [];
}

/** A call that is banned or must fail may be of a tool that is not offered, so long as a model could come to make it. */
function expected({ expect = {} }: Scenario, offered: string[], calls: ToolMention[]): ToolMention[] {
  const isConceivable = (name: string): boolean => isBuiltIn(name) || calls.some((call) => call.name === name);

  return (["called", "calledInOrder", "notCalled"] as const).flatMap((field) =>
    (expect[field] ?? []).flatMap((call, index) => {
      const name = nameIn(call);
      const isExcused = (field === "notCalled" || fails(call)) && isConceivable(name);

      return isExcused ? [] : { path: ["expect", field, index], name, offered, isScripted: false };
    }),
  );
}

function nameIn(call: ExpectedCall): string {
  return typeof call === "string" ? call : call.tool;
}

function fails(call: ExpectedCall): boolean {
  return typeof call === "object" && call.ok === false;
}
