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
import { likeness } from "./traffic/lanes";
import type { Traffic } from "./traffic/traffic";
import { sortByVisibility } from "./unseen";

/** One fault tends to repeat in every turn. */
const MOST_FAULTS = 5;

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
  const faults = refused ? [refused] : answerer.shortfalls(traffic.exchanges).slice(0, MOST_FAULTS);
  const conduct = faults.length > 0 ? faults.map(requestsCheck) : [requestsCheck()];
  if (!answerer.scenario?.expect && !answerer.scenario?.output) return conduct;

  const scripted = answerer.clients?.(traffic.exchanges) ?? [];
  const clients = scripted.length > 0 ? scripted : conversationsLikeMain(traffic);
  const checks: Check[] = [];
  for (const client of clients)
    checks.push(...(await checksOf(traffic, answerer.scenario, client, clients, sandboxes)));

  return [...conduct, ...worstOfEach(checks)];
}

/** Where rules answer everything, the clients are those that open with the main lane's prompt and tools. */
function conversationsLikeMain({ exchanges, main }: Traffic): number[] {
  const openings = exchanges.filter(({ number, conversation }) => number === conversation);
  const isLikeMain = (opening: Exchange): boolean =>
    opening.conversation === main?.conversation || (main !== undefined && likeness(opening.request, main) === 2);

  return openings.filter(isLikeMain).map(({ number }) => number);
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
  client: number,
  clients: number[],
  sandboxes: Sandboxes,
): Promise<Check[]> {
  const others = new Set(clients.filter((each) => each !== client));
  const steps = traffic.steps.filter(({ exchange }) => !others.has(exchange.conversation));
  const main = traffic.exchanges[client - 1];

  const { seen, unseen } = sortByVisibility(expect, [...new Set(steps.map(({ exchange }) => exchange))]);
  const transcriber = new Transcriber({ main, baseUrl: "", judgedBy: { expect: seen, output, vars, limits } });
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
