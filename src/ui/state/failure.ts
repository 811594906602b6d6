// Why the latest command failed. Most are started by a click that awaits nothing, so the playground shows it.

import { create } from "zustand";
import { problemOf, type Problem } from "../../core/problem";

export const useFailure = create<{ failure?: Problem }>(() => ({}));

export function reportFailure(error: unknown): void {
  useFailure.setState({ failure: problemOf(error) });
}

export function dismissFailure(): void {
  useFailure.setState({ failure: undefined });
}

export function attempt(command: Promise<unknown>): void {
  void succeeds(command);
}

export async function succeeds(command: Promise<unknown>): Promise<boolean> {
  dismissFailure();

  try {
    await command;
    return true;
  } catch (error) {
    reportFailure(error);
    return false;
  }
}
