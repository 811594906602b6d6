// The `jest` and `vi` objects: mock functions, mocked modules and fake timers.

import { clearAllMocks, fn, isMockFunction, resetAllMocks, restoreAllMocks, spyOn } from "@vitest/spy";
import { host } from "../host";
import { forgetModules, loader, mockModule, requireActual } from "../modules";
import { lacking } from "../unsupported";
import { fakeClock, hasFakeClock, installClock, TIMER_NAMES, uninstallClock } from "./fake-clock";
import { root } from "./tasks";

type Polling = Partial<Record<"timeout" | "interval", number>>;

const realNow = Date.now;
const realTimeout = setTimeout;
/** Async factories, which must have run before the imports do. */
const unsettled: (() => Promise<void>)[] = [];
const stubs: Record<"globals" | "envs", (() => void)[]> = { globals: [], envs: [] };

/** A copy in which every function is a mock that returns nothing. */
function automock(value: unknown, seen = new Map<unknown, unknown>()): unknown {
  if (Array.isArray(value)) return [];
  if (Object(value) !== value) return value;
  if (seen.has(value)) return seen.get(value);

  const copy = (typeof value === "function" ? fn() : {}) as Record<string, unknown>;
  seen.set(value, copy);

  const { prototype, __esModule } = value as { prototype?: object; __esModule?: boolean };
  for (const [key, member] of Object.entries(value as object)) copy[key] = automock(member, seen);
  for (const key of Object.getOwnPropertyNames(prototype ?? {})) {
    if (key !== "constructor") Reflect.set(copy.prototype as object, key, fn());
  }

  return __esModule ? Object.defineProperty(copy, "__esModule", { value: true }) : copy;
}

/** Paths are relative to the test file. */
function mock(specifier: string, factory?: (importOriginal: () => Promise<unknown>) => unknown): void {
  const made = (): unknown => factory?.(() => importActual(specifier));

  mockModule(specifier, loader.main, () => {
    if (typeof factory !== "function") return automock(requireActual(specifier, loader.main));
    return isAsync(factory) ? host.unsupported("async factories, except in a top-level vi.mock") : asModule(made());
  });

  if (isAsync(factory)) {
    unsettled.push(async () => {
      const exports = asModule(await made());
      mockModule(specifier, loader.main, () => exports);
    });
  }
}

function isAsync(factory: unknown): boolean {
  return factory?.constructor.name === "AsyncFunction";
}

/** A Vitest factory returns a module's namespace, without saying so. */
function asModule(exports: unknown): unknown {
  const isNamespace = typeof exports === "object" && exports && "default" in exports && !("__esModule" in exports);
  return isNamespace ? Object.defineProperty(exports, "__esModule", { value: true }) : exports;
}

function importActual(specifier: string): Promise<unknown> {
  return Promise.resolve(requireActual(specifier, loader.main));
}

async function waitFor(attempt: () => unknown, options: number | Polling = {}): Promise<unknown> {
  const { timeout = 1000, interval = 50 } = typeof options === "number" ? { timeout: options } : options;

  for (let waited = 0; ; waited += interval) {
    try {
      return await attempt();
    } catch (error) {
      if (waited >= timeout) throw error;
    }

    if (hasFakeClock()) fakeClock().tick(interval);
    await new Promise((resolve) => realTimeout(resolve, interval));
  }
}

function unmock(specifier: string): void {
  mockModule(specifier, loader.main);
}

function stub(kind: keyof typeof stubs, owner: object, name: string, value: unknown): void {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  stubs[kind].unshift(() =>
    original ? Object.defineProperty(owner, name, original) : Reflect.deleteProperty(owner, name),
  );
  Reflect.set(owner, name, value);
}

function useFakeTimers(options?: { now?: number | Date; toFake?: string[]; doNotFake?: string[] }): object {
  const names = options?.toFake ?? [...TIMER_NAMES, "Date", "performance"];
  installClock(
    names.filter((name) => !options?.doNotFake?.includes(name)),
    options?.now ?? Date.now(),
  );

  return vi;
}

function setSystemTime(time: number | string | Date): void {
  (hasFakeClock() ? fakeClock() : installClock(["Date"], 0)).setSystemTime(new Date(time));
}

export const vi = {
  ...lacking("vi.", "waitUntil mockObject importMock"),
  ...lacking("jest.", "isolateModules replaceProperty createMockFromModule unstable_mockModule retryTimes"),
  fn,
  spyOn,
  isMockFunction,
  clearAllMocks,
  resetAllMocks,
  restoreAllMocks,
  mocked: (value: unknown) => value,
  setTimeout: (ms: number) => void (root.timeoutMs = ms),
  setConfig: ({ testTimeout }: { testTimeout?: number }) => void (root.timeoutMs = testTimeout),

  mock,
  doMock: mock,
  unmock,
  doUnmock: unmock,
  dontMock: unmock,
  resetModules: forgetModules,
  requireActual: (specifier: string) => requireActual(specifier, loader.main),
  importActual,
  hoisted: (factory: () => unknown) => factory(),
  waitFor,

  async dynamicImportSettled(): Promise<void> {
    for (const settle of unsettled.splice(0)) await settle();
  },

  stubGlobal: (name: string, value: unknown) => stub("globals", globalThis, name, value),
  stubEnv: (name: string, value: string) => stub("envs", process.env, name, value),
  unstubAllGlobals: () => stubs.globals.splice(0).forEach((undo) => undo()),
  unstubAllEnvs: () => stubs.envs.splice(0).forEach((undo) => undo()),

  useFakeTimers,
  useRealTimers: uninstallClock,
  isFakeTimers: hasFakeClock,
  setSystemTime,
  now: () => Date.now(),
  getRealSystemTime: realNow,
  getTimerCount: () => fakeClock().countTimers(),
  advanceTimersByTime: (ms: number) => void fakeClock().tick(ms),
  advanceTimersByTimeAsync: (ms: number) => fakeClock().tickAsync(ms),
  advanceTimersToNextTimer: () => void fakeClock().next(),
  advanceTimersToNextTimerAsync: () => fakeClock().nextAsync(),
  runAllTimers: () => void fakeClock().runAll(),
  runAllTimersAsync: () => fakeClock().runAllAsync(),
  runOnlyPendingTimers: () => void fakeClock().runToLast(),
  runOnlyPendingTimersAsync: () => fakeClock().runToLastAsync(),

  clearAllTimers(): void {
    if (!hasFakeClock()) return;

    const { now } = fakeClock();
    fakeClock().reset();
    fakeClock().setSystemTime(now);
  },
};
