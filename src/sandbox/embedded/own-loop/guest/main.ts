// Everything that runs inside QuickJS around a user's own loop. The worker calls these exports.

import { installGlobals, refuse } from "./globals";
import { inspect } from "node-inspect-extracted";
import type { JsonObject } from "../../../../core/json";
import type { Settlement } from "../../../../core/program";
import { fireNext, startLoop } from "../../guest/event-loop";
import { lineIn } from "../bridge";
import { ask, callBehind, isWaiting, report, settle, tell } from "./calls";
import { askModel } from "./requests";

type Module = { exports: { default?: unknown } };
type Compiled = (exports: object, ...scope: unknown[]) => unknown;

const { parse, stringify } = JSON;
const given: JsonObject = {};

export function give(json: string): void {
  Object.assign(given, parse(json));
}

export function start(compiled: Compiled, seed: string): void {
  installGlobals(parse(seed) as number[]);
  startLoop(() => void runLoop(compiled).catch(fail), fail);
}

export function deliver(json: string): void {
  startLoop(() => settle(parse(json) as Settlement), fail);
}

/** Fires a timer if one is due, and gives 0. Otherwise it gives the time until the next, which may be Infinity. */
export const tick = fireNext;

export { isWaiting };

export function fail(thrown: unknown): void {
  const isError = thrown instanceof Error;
  const reason = isError ? `${thrown.name}: ${thrown.message}` : `It threw ${inspect(thrown)}`;

  report("threw", reason, isError ? lineIn(thrown.stack) : undefined, callBehind(thrown));
}

async function runLoop(compiled: Compiled): Promise<void> {
  const loop = await defaultExportOf(compiled);
  if (typeof loop !== "function")
    throw new TypeError("The code must export its loop: export default async function ({ task, model, tools }) { … }");

  const answer: unknown = await loop(namesGiven());
  const json = stringify(answer);
  const kind = Object.prototype.toString.call(answer).slice("[object ".length, -1);
  if (json === "{}" && kind !== "Object")
    throw new TypeError(`The loop must return text or JSON, and not this ${kind}.`);

  report("returned", json);
}

async function defaultExportOf(compiled: Compiled): Promise<unknown> {
  const module: Module = { exports: {} };
  const require = (name: string): never => refuse(`Cannot import "${name}": a loop has no modules`);

  await compiled(module.exports, require, module, "", "", Object.assign(require, { require }));
  return module.exports.default ?? module.exports;
}

function namesGiven(): object {
  const { task, system, history, limits, format } = given;

  return {
    task,
    system,
    history,
    limits,
    format,
    model: askModel,
    tools: {
      call: (callOrName: unknown, args: unknown) =>
        ask("tool", typeof callOrName === "string" ? [callOrName, args] : [callOrName]),
      get list() {
        return given.tools;
      },
    },
    testsPass: () => given.testsPass,
    nextMessage: () => ask("nextMessage", []),
    plan: (steps: unknown) => void tell("plan", [steps]),
    note: (text: unknown) => void tell("note", [text]),
  };
}
