// A scenario's own tools: code, a fixed result, or results recorded elsewhere.

import { AGENT_PARAMETERS } from "../core/agent-parameters";
import { canonical, isObject, type Json, type JsonObject } from "../core/json";
import { recordedArguments, recordedName } from "../core/recorded";
import type { CodeRunner } from "../core/sandbox";
import type { ToolDefinition } from "../core/scenario";
import type { Tool, ToolOutput } from "../core/tool";
import { runWithState, usesState } from "./stateful";

type Behaviour = Pick<Tool, "execute" | "prepare" | "question" | "hasRecordOf" | "usesState">;

export function ownTool(definition: ToolDefinition, runner: CodeRunner): Tool {
  const { name, description = "", parameters = { type: "object", properties: {} } } = definition;
  const { agent } = definition;
  // It may change files, so a batch that calls it runs in order.
  if (agent)
    return { name, description, parameters: AGENT_PARAMETERS, agent, sequential: true, execute: refuseToExecute };

  return { name, description, parameters, ...behaviourOf(definition, runner) };
}

function refuseToExecute(): never {
  throw new TypeError("Only the engine can run a sub-agent.");
}

function behaviourOf({ name, code, result, recorded }: ToolDefinition, runner: CodeRunner): Behaviour {
  if (recorded) return fromRecord(name, recorded);
  return code === undefined ? { execute: () => outputOf(result) } : fromCode(code, runner);
}

function fromCode(code: string, runner: CodeRunner): Behaviour {
  const isStateful = usesState(code);

  return {
    usesState: isStateful,
    prepare: (tree, preparation) => runner.prepare(tree, preparation),

    async execute(args, { state, signal, timeoutMs, progress }) {
      const call = { scope: { args }, signal, timeoutMs, onProgress: progress };
      if (!isStateful) return outputOf(await runner.runCode(code, call));

      const { value, changes } = await runWithState(runner, code, state, call);
      return { ...outputOf(value), ...(changes.length > 0 && { state: changes }) };
    },
  };
}

function fromRecord(name: string, recorded: NonNullable<ToolDefinition["recorded"]>): Behaviour {
  const byArguments = new Map<string, typeof recorded>();
  for (const each of recorded) {
    const key = canonical(each.args);
    byArguments
      .set(key, byArguments.get(key) ?? [])
      .get(key)
      ?.push(each);
  }
  const matching = (args: JsonObject): typeof recorded => byArguments.get(canonical(args)) ?? [];

  return {
    hasRecordOf: (call) => recordedName(call.name) === name && matching(recordedArguments(call)).length > 0,

    question: (args) =>
      matching(args).some(({ result }) => result !== undefined)
        ? undefined
        : { text: `Nothing was recorded for ${name} ${JSON.stringify(args)}. What does it return?` },

    execute(args, { callId, answer = "" }) {
      // The same call may have had different results, as tests do before and after a fix.
      const matches = matching(args).filter(({ result }) => result !== undefined);
      const found = matches.find(({ id }) => id === callId) ?? matches.at(-1);

      return { content: found?.result ?? answer, isError: found?.isError };
    },
  };
}

/** `{ content, details, terminate }` keeps what the model reads apart from the rest. Any other value is content. */
function outputOf(value: Json | undefined): ToolOutput {
  const { content, details, terminate, ...others } = isObject(value) ? value : ({} as JsonObject);
  const isSplit = typeof content === "string" && (details !== undefined || terminate !== undefined);
  if (!isSplit || Object.keys(others).length > 0) {
    return { content: typeof value === "string" ? value : (JSON.stringify(value) ?? "Done.") };
  }

  return {
    content,
    ...(details !== undefined && { details: { kind: "custom", value: details } }),
    ...(terminate === true && { terminate }),
  };
}
