// Runs the scenarios that Learn shows, on the real engine.

import type { Scenario } from "../../core/scenario";
import { RunView } from "../../views/run-view";
import { navigate } from "../app/router";
import { worker } from "../state/worker";
import { ticketFor } from "./ticket";

export const KEPT = { staleTime: Infinity, structuralSharing: false };

export async function runAside(scenario: Scenario, signal: AbortSignal): Promise<RunView> {
  return new RunView(await worker.ask((it) => it.runAside(scenario, ticketFor(signal))));
}

export async function openInPlayground({ events }: RunView, at: number, title: string): Promise<void> {
  navigate({ screen: "playground", params: { run: await worker.ask((it) => it.add(events, title)), at } });
}
