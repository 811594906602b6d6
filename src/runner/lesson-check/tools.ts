// Finds where a scenario's script and expectations name a tool that it does not offer.

import { isAgentTool } from "../../core/agent-tools";
import type { ExpectedCall } from "../../core/expectations";
import type { Scenario } from "../../core/scenario";
import type { ScriptEntry } from "../../core/script";
import { DEFAULT_LOOP } from "../../core/settings";
import { fillText } from "../../core/variables";
import { BUILT_IN_TOOLS, isBuiltIn, toolName } from "../../core/vocabulary";
import type { Path } from "../../formats/yaml";
import { LOOPS } from "../../loops/list";
import { writtenActions } from "../../scenarios/written-actions";

export interface ToolMention {
  path: Path;
  name: string;
  offered: string[];
  /** It is a reply's call, and not an expectation. */
  isScripted: boolean;
}

type Agent = Pick<Scenario, "loop" | "script" | "rules" | "lanes">;

export function toolsOf({ tools, loop = DEFAULT_LOOP }: Scenario): NonNullable<Scenario["tools"]> {
  return tools ?? [...(LOOPS[loop]?.tools ?? [])];
}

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

/** In the replies that its loop reads. A rule that waits for a tool to be offered makes no call while that is off. */
function scripted({ loop, script = [], rules = [], lanes = {} }: Agent, offered: string[], base: Path): ToolMention[] {
  const mentions = (replies: ScriptEntry[], ...owner: string[]): ToolMention[] =>
    replies.flatMap(({ calls = [], raw }, index) => {
      const named =
        loop === "react" && raw !== undefined
          ? writtenActions(raw, offered)
              .slice(0, 1)
              .map(({ tool }) => ({ name: tool, within: ["raw"] }))
          : calls.map(({ tool }, at) => ({ name: tool, within: ["calls", at, "tool"] }));

      return named.map(({ name, within }) => ({
        path: [...base, ...owner, index, ...within],
        name,
        offered,
        isScripted: true,
      }));
    });

  return [
    ...mentions(
      rules.map((rule) => (offered.includes(rule.when.offers ?? "") || !rule.when.offers ? rule : {})),
      "rules",
    ),
    ...(loop === "plan-execute"
      ? Object.entries(lanes).flatMap(([lane, replies]) => mentions(replies, "lanes", lane))
      : mentions(script, "script")),
  ];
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
