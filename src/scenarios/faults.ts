// Breaks a scenario's script in one way, for either protocol. Only the model's replies change: the failure is real.

import { asWritten } from "../core/json";
import { writeReactAction } from "../react-text/write";
import type { Scenario } from "../core/scenario";
import type { ScriptedCall, ScriptEntry } from "../core/script";
import { toolName } from "../core/vocabulary";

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

const ENDLESS_STEPS = 4;
const FLAKY = {
  name: "read_cache",
  description: "Reads a saved answer",
  code: 'throw new Error("The cache is offline.");',
};

export function canBreak({ script }: Scenario): boolean {
  return Boolean(script?.[0]?.calls?.length);
}

/** `tools` are the scenario's, with its loop's defaults filled in. */
export function withFault(scenario: Scenario & Required<Pick<Scenario, "tools">>, fault: Fault): Scenario {
  const [first, ...rest] = scenario.script ?? [];
  const [call, ...siblings] = first?.calls ?? [];
  if (!first || !call) return scenario;

  const { tool } = call;
  const args = asWritten(call.args ?? {});
  const before = (mistake: ScriptedCall, entry?: ScriptEntry): Scenario => ({
    ...scenario,
    script: [
      { say: first.say, calls: [mistake], ...entry },
      { ...first, say: "That failed. I will try again." },
      ...rest,
    ],
  });

  switch (fault) {
    case "invented": {
      const action = writeReactAction({ thought: first.say ?? "", tool, input: args });
      const asText = [
        { raw: `${action}\nObservation: Rain all day.\nFinal Answer: It rains.` },
        ...siblings.map((each) => ({ calls: [each] })),
      ];
      const asData = [{ ...first, say: "I looked it up: rain all day." }];
      return { ...scenario, script: [...(scenario.loop === "react" ? asText : asData), ...rest] };
    }
    case "badJson":
      return before({ tool, args: args.slice(0, -1) });
    case "unknownTool":
      return before({ tool: `${tool}_now`, args });
    case "wrongArguments":
      return before({ tool, args: { query: 42 } });
    case "truncated":
      return before({ tool, args: args.slice(0, Math.ceil(args.length / 2)) }, { truncated: true });
    case "toolError":
      return {
        ...before({ tool: FLAKY.name }),
        tools: [...scenario.tools.filter((each) => toolName(each) !== FLAKY.name), FLAKY],
      };
    case "endless": {
      const script = Array.from({ length: ENDLESS_STEPS + 1 }, () => ({
        say: "Let me check once more.",
        calls: [{ tool, args }],
      }));
      return { ...scenario, script, limits: { ...scenario.limits, maxSteps: ENDLESS_STEPS } };
    }
  }
}
