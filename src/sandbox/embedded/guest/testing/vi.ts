// The `jest` and `vi` objects: mock functions, mocked modules and fake timers.

import { clearAllMocks, fn, isMockFunction, resetAllMocks, restoreAllMocks, spyOn, type Mock } from "@vitest/spy";
import { loader } from "../module-graph";
import { forgetModules, requireActual } from "../modules";
import { lacking } from "../unsupported";
import { fakeClock, hasFakeClock, installClock, TIMER_NAMES, uninstallClock } from "./fake-clock";
import { importActual, mockInJest, mockInVitest, settleFactories, unmock } from "./module-mocks";
import { root, run } from "./tasks";

type Polling = Partial<Record<"timeout" | "interval", number>>;

const LATE = Symbol("late");

const realNow = Date.now;
const realTimeout = setTimeout;
const realClearTimeout = clearTimeout;
const stubs: Record<"globals" | "envs", (() => void)[]> = { globals: [], envs: [] };
/** `setSystemTime` alone fakes only the date. */
let areTimersFaked = false;

async function waitFor(attempt: () => unknown, options: number | Polling = {}): Promise<unknown> {
  const { timeout = 1000, interval = 50 } = typeof options === "number" ? { timeout: options } : options;
  let failure: unknown = new Error("vi.waitFor timed out.");
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise((resolve) => (timer = realTimeout(resolve, timeout, LATE)));

  async function poll(): Promise<unknown> {
    while (timer) {
      try {
        return await attempt();
      } catch (error) {
        failure = error;
      }

      if (hasFakeClock()) fakeClock().tick(interval);
      await new Promise((resolve) => realTimeout(resolve, interval));
    }
    return LATE;
  }

  const result = await Promise.race([poll(), late]);
  realClearTimeout(timer);
  timer = undefined;

  if (result === LATE) throw failure;
  return result;
}

function setConfig({ testTimeout, hookTimeout, ...others }: Record<string, number | undefined>): void {
  run.timeoutMs = testTimeout ?? run.timeoutMs;
  run.hookTimeoutMs = hookTimeout ?? run.hookTimeoutMs;
  for (const name of Object.keys(others)) run.reporter?.differed("option", `vi.setConfig({ ${name} })`);
}

/** Vitest would move this call to the top of the file, and the sandbox moves only those outside any function. */
function mockInPlace(...args: Parameters<typeof mockInVitest>): void {
  run.reporter?.differed("option", `vi.mock("${args[0]}")`);
  mockInVitest(...args);
}

function stub(kind: keyof typeof stubs, owner: object, name: string, value: unknown): void {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  stubs[kind].unshift(() =>
    original ? Object.defineProperty(owner, name, original) : Reflect.deleteProperty(owner, name),
  );

  if (kind === "envs" && value === undefined) Reflect.deleteProperty(owner, name);
  else Reflect.set(owner, name, value);
}

function useFakeTimers(
  this: object,
  options?: { now?: number | Date; toFake?: string[]; doNotFake?: string[] },
): object {
  const names = options?.toFake ?? [...TIMER_NAMES, "Date", "performance"];
  installClock(
    names.filter((name) => !options?.doNotFake?.includes(name)),
    options?.now ?? Date.now(),
  );
  areTimersFaked = true;

  return this;
}

function useRealTimers(): void {
  uninstallClock();
  areTimersFaked = false;
}

function fakeTimers(): ReturnType<typeof fakeClock> {
  if (!areTimersFaked) throw new Error("The timers are not faked. Turn fake timers on first.");
  return fakeClock();
}

function setSystemTime(time: number | string | Date): void {
  (hasFakeClock() ? fakeClock() : installClock(["Date"], 0)).setSystemTime(new Date(time));
}

const shared = {
  fn,
  spyOn,
  isMockFunction,
  clearAllMocks,
  resetAllMocks,
  restoreAllMocks,
  mocked: (value: unknown) => value,
  unmock,
  resetModules: forgetModules,

  useFakeTimers,
  useRealTimers,
  isFakeTimers: () => areTimersFaked,
  setSystemTime,
  now: () => Date.now(),
  getRealSystemTime: realNow,
  getTimerCount: () => fakeTimers().countTimers(),
  advanceTimersByTime: (ms: number) => void fakeTimers().tick(ms),
  advanceTimersByTimeAsync: (ms: number) => fakeTimers().tickAsync(ms),
  advanceTimersToNextTimer: () => void fakeTimers().next(),
  advanceTimersToNextTimerAsync: () => fakeTimers().nextAsync(),
  runAllTimers: () => void fakeTimers().runAll(),
  runAllTimersAsync: () => fakeTimers().runAllAsync(),
  runOnlyPendingTimers: () => void fakeTimers().runToLast(),
  runOnlyPendingTimersAsync: () => fakeTimers().runToLastAsync(),

  clearAllTimers(): void {
    if (!hasFakeClock()) return;

    const { now } = fakeClock();
    fakeClock().reset();
    fakeClock().setSystemTime(now);
  },
};

export const jest = {
  ...shared,
  ...lacking("jest.", "isolateModules replaceProperty createMockFromModule unstable_mockModule retryTimes"),
  // Vitest names a spy after its method, which would show in snapshots.
  spyOn: (...args: Parameters<typeof spyOn>) => (spyOn(...args) as Mock).mockName(fn().getMockName()),
  mock: mockInJest,
  doMock: mockInJest,
  dontMock: unmock,
  requireActual: (specifier: string) => requireActual(specifier, loader.main, "require"),
  setTimeout: (ms: number) => void (root.timeoutMs = ms),
};

export const vi = {
  ...shared,
  ...lacking("vi.", "waitUntil mockObject importMock"),
  mock: mockInPlace,
  doMock: mockInVitest,
  doUnmock: unmock,
  importActual,
  dynamicImportSettled: settleFactories,
  hoisted: (factory: () => unknown) => factory(),
  setConfig,
  waitFor,

  stubGlobal: (name: string, value: unknown) => stub("globals", globalThis, name, value),
  stubEnv: (name: string, value: string | undefined) => stub("envs", process.env, name, value),
  unstubAllGlobals: () => stubs.globals.splice(0).forEach((undo) => undo()),
  unstubAllEnvs: () => stubs.envs.splice(0).forEach((undo) => undo()),
};

/** What the calls at the top of a file reach, as they run before its imports. */
export const hoisted = { jest, vi: { ...vi, mock: mockInVitest } };
