// Judges an outside agent: by whether it followed the script or the recording, and by what the scenario expects.

import type { Check } from "../core/checks";
import type { Problem } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { runChecks } from "../runner/checks/assess";
import { INERT } from "../runner/replay";
import type { Sandboxes } from "../tools/toolbox";
import { RunView } from "../views/run-view";
import type { Answerer } from "./answers/answerer";
import type { Exchange } from "./exchange";
import { Transcriber } from "./journal/transcriber";
import { problem } from "./problems";
import type { Traffic } from "./traffic/traffic";
import { sortByVisibility } from "./unseen";

interface Evidence {
  traffic: Traffic;
  answerer: Answerer;
  /** Model calls that could not even be read. */
  lostCalls: { route: string; remark: string }[];
}

export async function judge({ traffic, answerer, lostCalls }: Evidence, sandboxes: Sandboxes): Promise<Check[]> {
  const lost = lostCalls.map(({ route, remark }) => problem("agent_unread", { route, reason: remark }));
  if (traffic.exchanges.length === 0) return [requestsCheck(lost[0] ?? problem("agent_silent"))];

  // Whatever was left undone after a refusal follows from it.
  const [refused] = [...lost, ...traffic.exchanges.flatMap(refusalOf)];
  const faults = refused ? [refused] : answerer.shortfalls();
  const conduct = faults.length > 0 ? faults.map(requestsCheck) : [requestsCheck()];
  if (!answerer.scenario?.expect && !answerer.scenario?.output) return conduct;

  const clients = answerer.clients?.() ?? [];
  const checks: Check[] = [];
  for (const client of clients.length > 0 ? clients : [undefined])
    checks.push(...(await checksOf(traffic, answerer.scenario, client, clients, sandboxes)));

  return [...conduct, ...worstOfEach(checks)];
}

function refusalOf({ number, outcome }: Exchange): Problem[] {
  const isRefused = outcome?.kind === "failure" && outcome.isRefusal;
  return isRefused ? [problem("agent_refused", { number, reason: outcome.reason })] : [];
}

function requestsCheck(fault?: Problem): Check {
  return { kind: "requests", subject: "", outcome: fault ? "failed" : "passed", problem: fault };
}

/** One client's run has its own conversation as the main lane, beside those that rules answered. */
async function checksOf(
  traffic: Traffic,
  { expect = {}, output, vars, limits }: Scenario,
  client: number | undefined,
  clients: number[],
  sandboxes: Sandboxes,
): Promise<Check[]> {
  const others = new Set(clients.filter((each) => each !== client));
  const steps = traffic.steps.filter(({ exchange }) => !others.has(exchange.conversation));
  const main = client === undefined ? traffic.main : traffic.exchanges[client - 1];

  const { seen, unseen } = sortByVisibility(expect, [...new Set(steps.map(({ exchange }) => exchange))]);
  const transcriber = new Transcriber({ main, baseUrl: "", terms: { expect: seen, output, vars, limits } });
  for (const step of steps) transcriber.write(step);
  transcriber.end();

  // A script may well end on a call. That the agent got to its end has been checked already.
  const checks = await runChecks(new RunView(transcriber.events), { ...INERT, ...sandboxes });
  return [...checks.filter(({ kind }) => kind !== "completed"), ...unseen];
}

/** Every client is held to the same checks, and each is listed once. */
function worstOfEach(checks: Check[]): Check[] {
  const worst = new Map<string, Check>();

  for (const check of checks) {
    const key = `${check.kind} ${check.subject}`;
    if ((worst.get(key)?.outcome ?? "passed") === "passed") worst.set(key, check);
  }

  return [...worst.values()];
}
