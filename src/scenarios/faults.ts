// Breaks a scenario's script in one way, for either protocol. The parser, checks and tools that meet it are real.

import { asObject, asWritten, type JsonObject } from "../core/json";
import { DEFAULT_LIMITS } from "../core/limits";
import type { ToolSpec } from "../core/messages";
import type { Scenario } from "../core/scenario";
import type { ScriptedCall, ScriptEntry } from "../core/script";
import { toolName } from "../core/vocabulary";
import type { Language } from "../core/words";
import { writeReactAction } from "../react-text/write";
import { FAULT_WORDS, inventionFor } from "./fault-words";

export const FAULTS = [
  "invented",
  "badJson",
  "unknownTool",
  "wrongArguments",
  "truncated",
  "toolError",
  "endless",
] as const;
export type Fault = (typeof FAULTS)[number];

/** Where in a script a fault goes, and the call that it spoils. */
export interface FaultSite {
  fault: Fault;
  index: number;
  entry: ScriptEntry;
  tool: string;
  args: string;
}

const ENDLESS_STEPS = 4;
const FLAKY_TOOL = "read_cache";

/** The first call that can be spoilt in this way, if there is one. */
export function siteOf(fault: Fault, script: ScriptEntry[], tools: readonly ToolSpec[]): FaultSite | undefined {
  return script.flatMap((entry, index) =>
    (entry.calls ?? []).flatMap(({ tool, args: given = {} }) => {
      const args = fault === "wrongArguments" ? misfitFor(tools.find(({ name }) => name === tool)) : given;
      return args === undefined ? [] : [{ fault, index, entry, tool, args: asWritten(args) }];
    }),
  )[0];
}

/** Arguments that the tool's schema refuses: one of the wrong type, or none where some are required. */
function misfitFor(tool: ToolSpec | undefined): JsonObject | undefined {
  const { properties, required } = tool?.parameters ?? {};

  for (const [name, schema] of Object.entries(asObject(properties))) {
    const { type } = asObject(schema);
    if (typeof type === "string") return { [name]: type === "string" ? 42 : "?" };
  }
  return Array.isArray(required) && required.length > 0 ? {} : undefined;
}

/** The scenario must list its tools, even if they are its loop's usual ones. */
export function withFault(scenario: Scenario, site: FaultSite, language: Language): Scenario {
  const { fault, index, entry, tool, args } = site;
  const { script = [], tools = [] } = scenario;
  const mistaken = (call: ScriptedCall, rest?: ScriptEntry): Scenario =>
    withExtraTurn(scenario, index, { say: entry.say, calls: [call], ...rest }, language);

  switch (fault) {
    case "invented":
      return { ...scenario, script: script.toSpliced(index, 1, ...inventing(site, scenario.loop, language)) };
    case "badJson":
      return mistaken({ tool, args: args.slice(0, -1) });
    case "unknownTool":
      return mistaken({ tool: `${tool}_now`, args });
    case "wrongArguments":
      return mistaken({ tool, args });
    case "truncated":
      return mistaken({ tool, args: args.slice(0, Math.ceil(args.length / 2)) }, { truncated: true });
    case "toolError": {
      const code = `throw new Error(${JSON.stringify(FAULT_WORDS.cacheError[language])});`;
      const flaky = { name: FLAKY_TOOL, description: FAULT_WORDS.cache[language], code };

      return {
        ...mistaken({ tool: FLAKY_TOOL }, { say: FAULT_WORDS.cacheFirst[language] }),
        tools: [...tools.filter((each) => toolName(each) !== FLAKY_TOOL), flaky],
      };
    }
    case "endless": {
      const again = { say: FAULT_WORDS.again[language], calls: [{ tool, args }] };

      return {
        ...scenario,
        script: [...script.slice(0, index), ...Array.from({ length: ENDLESS_STEPS }, () => again)],
        limits: { ...scenario.limits, maxSteps: index + ENDLESS_STEPS },
      };
    }
  }
}

/** ReAct's model writes the observation itself. Function calling's claims it in the text that comes with its calls. */
function inventing({ entry, tool, args }: FaultSite, loop: string | undefined, language: Language): ScriptEntry[] {
  const { result, answer } = inventionFor(tool);
  if (loop !== "react") return [{ ...entry, say: FAULT_WORDS.checked[language] + result[language] }];

  const action = writeReactAction({ thought: entry.say ?? "", tool, input: args });
  return [
    { raw: `${action}\nObservation: ${result[language]}\nFinal Answer: ${answer[language]}` },
    ...(entry.calls ?? []).slice(1).map((call) => ({ calls: [call] })),
  ];
}

/** What counts turns moves on by one, so that the rest of the run goes as it did. */
function withExtraTurn(scenario: Scenario, index: number, mistake: ScriptEntry, language: Language): Scenario {
  const { script = [], user } = scenario;
  const { maxSteps, maxToolCalls } = { ...DEFAULT_LIMITS, ...scenario.limits };

  return {
    ...scenario,
    script: script.toSpliced(index, 1, mistake, { ...script[index], say: FAULT_WORDS.retry[language] }),
    limits: { ...scenario.limits, maxSteps: maxSteps + 1, maxToolCalls: maxToolCalls + 1 },
    ...(user && {
      user: user.map((each) => (each.turn && each.turn > index ? { ...each, turn: each.turn + 1 } : each)),
    }),
  };
}
