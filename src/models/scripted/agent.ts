// Finds a sub-agent's reply in its own script, which all of its calls read in turn.

import type { Agent } from "../../core/agent";
import type { ModelCall } from "../../core/model";
import { ProblemError } from "../../core/problem";
import type { ModelRequest } from "../../core/request";
import type { Scenario } from "../../core/scenario";
import { scriptPartOf } from "../../core/script-parts";
import { problem } from "../problems";
import { replyFrom, type ScriptedReply } from "./entry";
import { entriesAt } from "./script";

/** The script's parts are remembered by their scenario, so each sub-agent keeps one for each run. */
const scenarios = new WeakMap<Scenario, WeakMap<Agent, Scenario>>();

export function agentReply(
  run: Scenario,
  { purpose, expects }: ModelRequest,
  call: ModelCall,
  { name, agent, lane }: NonNullable<ModelCall["script"]>,
): ScriptedReply {
  const known = scenarios.get(run) ?? new WeakMap<Agent, Scenario>();
  const scenario = known.get(agent) ?? { ...agent, task: run.task, vars: run.vars };
  scenarios.set(run, known.set(agent, scenario));

  const place = { purpose, expects, lane };
  const entry = entriesAt(scenario, place)[call.index];
  if (entry) return replyFrom(entry, "call", call);

  const field = scriptPartOf(purpose);
  const part = `${name}.agent.${field === "script" && lane ? `lanes.${lane}` : field}`;
  throw new ProblemError(problem("script_exhausted", { part, number: call.index + 1 }));
}
