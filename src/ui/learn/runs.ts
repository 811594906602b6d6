// Runs the scenarios that Learn shows, on the real engine.

import type { Problem } from "../../core/problem";
import type { Scenario } from "../../core/scenario";
import { DEFAULT_LOOP } from "../../core/settings";
import type { ModelChoice } from "../../models/kinds";
import { withFault, type Fault } from "../../scenarios/faults";
import { lockstep, type Frame } from "../../views/lockstep";
import { RunView } from "../../views/run-view";
import { navigate } from "../app/router";
import { attempt } from "../state/failure";
import { useQuery, type UseQueryResult } from "../state/queries";
import { worker } from "../state/worker";

export interface Pair {
  react: RunView;
  calling: RunView;
  frames: Frame[];
}

export const KEPT = { staleTime: Infinity, structuralSharing: false };

export async function runAside(
  scenario: Scenario,
  model?: ModelChoice,
  signal?: AbortSignal,
): Promise<{ view: RunView; failures: Problem[] }> {
  const ticket = crypto.randomUUID();
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => attempt(worker.ask((it) => it.cancelAside(ticket))));

  const { events, failures } = await worker.ask((it) => it.runAside(scenario, model, ticket));
  return { view: new RunView(events), failures };
}

export function usePair(scenario: Scenario | undefined, fault?: Fault, model?: ModelChoice): UseQueryResult<Pair> {
  // A real model may be at it for minutes, so the runs end when nobody is waiting for them.
  async function queryFn({ signal }: { signal: AbortSignal }): Promise<Pair> {
    const { loop = DEFAULT_LOOP, ...rest } = scenario as Scenario;
    const { loops } = await worker.ask((it) => it.builtIns());
    const { tools = loops.find(({ name }) => name === loop)?.tools.slice() ?? [] } = rest;

    const under = async (protocol: "react" | "function-calling"): Promise<RunView> => {
      const side = { ...rest, tools, loop: protocol, expect: undefined };
      return (await runAside(fault ? withFault(side, fault) : side, model, signal)).view;
    };

    const [react, calling] = await Promise.all([under("react"), under("function-calling")]);
    return { react, calling, frames: lockstep(react, calling) };
  }

  const asked = model?.kind === "live" ? model.connection : model;
  return useQuery({ queryKey: ["pair", scenario, fault, asked], queryFn, enabled: scenario !== undefined, ...KEPT });
}

export async function openInPlayground({ events }: RunView, at: number, title: string): Promise<void> {
  navigate({ screen: "playground", params: { run: await worker.ask((it) => it.add(events, title)), at } });
}
