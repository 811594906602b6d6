// The one fake clock behind `jest`, `vi` and node:test's `mock.timers`.

import { install, type Clock } from "@sinonjs/fake-timers";

type Config = NonNullable<Parameters<typeof install>[0]>;

export const TIMER_NAMES = ["Timeout", "Interval", "Immediate"].flatMap((kind) => [`set${kind}`, `clear${kind}`]);

let installed: Clock | undefined;

export function installClock(toFake: string[], now: number | Date): Clock {
  uninstallClock();
  installed = install({ now, toFake: toFake as Config["toFake"], loopLimit: 10_000, shouldClearNativeTimers: true });

  return installed;
}

export function uninstallClock(): void {
  installed?.uninstall();
  installed = undefined;
}

export function hasFakeClock(): boolean {
  return installed !== undefined;
}

export function fakeClock(): Clock {
  if (!installed) throw new Error("The timers are not faked. Turn fake timers on first.");
  return installed;
}
