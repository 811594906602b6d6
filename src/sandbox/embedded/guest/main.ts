// The guest: everything that runs inside QuickJS before a user's code. The worker calls these exports.

import { installStandIns } from "./globals";
import { inspect } from "node-inspect-extracted";
import type { TestProcess } from "../bridge";
import { seedRandom } from "./engine";
import { fireNext, reportUncaught, startLoop } from "./event-loop";
import { host } from "./host";
import { loader } from "./module-graph";
import { loadMain } from "./modules";
import { nodeModule } from "./node/builtins";
import { process, startProcess } from "./node/process";
import { messageOf } from "./testing/failure";
import { testModule } from "./testing/frameworks";
import { loadTests } from "./testing/load";
import { runFile } from "./testing/runner";
import { failStalledStep, testThrew } from "./testing/steps";

/** Node's status for a program whose top-level await never settled. */
const UNSETTLED = 13;

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;
const { parse, stringify } = JSON;

let onRejection = reportUncaught;
let onIdle = (): boolean => false;
let isLoading = false;

installStandIns();
loader.builtin = (specifier) => testModule(specifier) ?? nodeModule(specifier);

function start(main: () => void, onUncaught: (error: unknown) => void): void {
  const startup = host.startup();
  seedRandom(startup.seed);
  startProcess(startup);
  startLoop(main, onUncaught);
}

export function runCode(body: string, scopeJson: string): void {
  const fail = (error: unknown): void => host.threw(messageOf(error));
  const progress = (text: unknown): void => host.progress(String(text));

  start(() => {
    const scope = { progress, ...(parse(scopeJson) as object) };
    // The block lets the code declare a name that the scope also has.
    const code = new AsyncFunction(...Object.keys(scope), `{${body}\n}`) as (...args: unknown[]) => Promise<unknown>;
    code(...Object.values(scope))
      .then((value) => host.returned(stringify(value)))
      .catch(fail);
  }, fail);
}

export function runScript(path: string): void {
  const fail = (error: unknown): void => {
    if (process.listenerCount("uncaughtException") > 0) return void process.emit("uncaughtException", error);

    host.print(
      `${error instanceof Error ? `${messageOf(error)}${framesOf(error)}` : `Uncaught ${inspect(error)}`}\n`,
      "stderr",
    );
    host.exit(1);
  };
  onRejection = (reason) => void (process.emit("unhandledRejection", reason) || fail(reason));

  start(() => {
    loader.isStrict = true;
    const loading = loadMain(path);
    isLoading = loading !== undefined;
    loading?.catch(fail).finally(() => (isLoading = false));
  }, fail);
}

export function runTestFiles(json: string): void {
  const tests = parse(json) as TestProcess;
  const [first = ""] = tests.paths;
  onIdle = failStalledStep;

  start(() => void runFile(host, first.slice(first.lastIndexOf("/") + 1), () => loadTests(tests)), testThrew);
}

/** Turns the event loop once. Returns how long to wait before the next turn, or Infinity when the program is over. */
export function tick(): number {
  const waitMs = fireNext();
  return waitMs === Infinity && onIdle() ? 0 : waitMs;
}

export function unhandledRejection(reason: unknown): void {
  onRejection(reason);
}

/** Runs the program's exit listeners and returns its status. */
export function finish(): number {
  try {
    process.emit("beforeExit", process.exitCode ?? 0);
    process.emit("exit", process.exitCode ?? 0);
  } catch (error) {
    reportUncaught(error);
  }

  return isLoading ? UNSETTLED : Number(process.exitCode ?? 0);
}

function framesOf(error: Error): string {
  return (
    String(error.stack)
      .match(/\n {4}at .*/g)
      ?.join("") ?? ""
  );
}
