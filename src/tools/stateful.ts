// Runs a tool's code with `state` in its scope, and finds what it changed.

import { asObject, type Json, type JsonObject } from "../core/json";
import { ProblemError, type Problem } from "../core/problem";
import type { CodeCall, CodeRunner } from "../core/sandbox";
import { STATE_LIMITS, stateChanges, statePath, type StateChange } from "../core/state";
import { problem } from "./problems";

/** The name, where it is not a property as in `args.state`. Code that has it only in a comment merely waits its turn. */
const NAMES_STATE = /(?<![\w$]|[^.]\.)state(?![\w$])/;

export function usesState(code: string): boolean {
  return NAMES_STATE.test(code);
}

/** What the sandbox sends back: the state, or else the first place in it that JSON would lose or change. */
interface Outcome {
  value?: Json;
  state?: Json;
  fault?: { path: (string | number)[]; what?: string };
}

/** Runs in the sandbox, after the user's code. A fault with no `what` is nested too deep. */
const FIND_FAULT = `(function find(value, path, within) {
  const type = typeof value;
  if (value === null || type === "string" || type === "boolean" || Number.isFinite(value)) return;
  if (type !== "object") return { path, what: type === "number" ? String(value) : type };
  if (within.includes(value)) return { path, what: "circular" };
  if (path.length > ${STATE_LIMITS.depth}) return { path };

  const isList = Array.isArray(value);
  if (!isList && ![Object.prototype, null].includes(Object.getPrototypeOf(value)))
    return { path, what: value.constructor?.name || "object" };

  for (const key of isList ? value.keys() : Object.keys(value)) {
    const fault = (isList || value[key] !== undefined) && find(value[key], [...path, key], [...within, value]);
    if (fault) return fault;
  }
})`;

/**
 * The code stays on its own lines, in a function and a block, so it may declare a `state` or an `args` of its own.
 * Assigning an object to `state` replaces it. Assigning anything else uses the name as a plain variable.
 */
function wrapped(code: string): string {
  return `return Promise.all([[state], (async function () {{${code}
}})()]).then(([[given], value]) => {
  const kept = state && Object.getPrototypeOf(state) === Object.prototype ? state : given;
  const fault = ${FIND_FAULT}(kept, [], []);
  return fault ? { fault } : { value, state: kept };
});`;
}

export async function runWithState(
  runner: CodeRunner,
  code: string,
  before: JsonObject,
  call: CodeCall,
): Promise<{ value?: Json; changes: StateChange[] }> {
  const outcome = await runner.runCode(wrapped(code), { ...call, scope: { ...call.scope, state: before } });
  const { value, state, fault } = asObject(outcome) as Outcome;
  if (fault) throw new ProblemError(problemWith(fault));

  const after = asObject(state);
  checkSize(after);
  return { value, changes: stateChanges(before, after) };
}

function problemWith({ path, what }: NonNullable<Outcome["fault"]>): Problem {
  return what
    ? problem("state_not_json", { path: statePath(path), what })
    : problem("state_too_deep", { path: statePath(path.slice(0, 1)), limit: STATE_LIMITS.depth });
}

function checkSize(state: JsonObject): void {
  const sizeOf = (value: Json | undefined): number => JSON.stringify(value).length;
  const size = sizeOf(state);
  const limit = STATE_LIMITS.characters;
  if (size <= limit) return;

  const parts = Object.keys(state).map((key) => ({ key, size: sizeOf(state[key]) }));
  const largest = parts.reduce((a, b) => (b.size > a.size ? b : a));
  throw new ProblemError(problem("state_too_large", { size, limit, path: statePath([largest.key]) }));
}
