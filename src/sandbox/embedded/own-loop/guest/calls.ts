// The calls that a loop makes. Each is reported to the worker with its line, and settled in a later step.

import type { ProgramCall, Settlement } from "../../../../core/program";
import { lineIn, type Report } from "../bridge";

/** An argument of the function that the worker wraps around this bundle. */
declare const callHost: (...report: Report) => void;

interface Waiting {
  resolve(value: unknown): void;
  reject(error: Error): void;
  /** Made at the call, so that its stack holds the caller's line. */
  error: Error;
}

const { stringify } = JSON;
const waiting = new Map<number, Waiting>();
const failedCalls = new WeakMap<object, number>();
let lastId = 0;

export const report = callHost;

/** For a call that has no result. Returns its id. */
export function tell(name: ProgramCall["name"], args: unknown[], here = new Error()): number {
  report(name, stringify(args), lineIn(here.stack), (lastId += 1));
  return lastId;
}

export function ask(name: ProgramCall["name"], args: unknown[]): Promise<unknown> {
  const error = new Error();
  const id = tell(name, args, error);

  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject, error }));
}

export function settle({ id, value, error }: Settlement): void {
  const call = waiting.get(id);
  waiting.delete(id);
  if (!call || error === undefined) return call?.resolve(value);

  failedCalls.set(call.error, id);
  call.reject(Object.assign(call.error, { message: error }));
}

export function isWaiting(): boolean {
  return waiting.size > 0;
}

/** The call whose failure this is, if it is one. */
export function callBehind(thrown: unknown): number | undefined {
  return failedCalls.get(thrown as object);
}
