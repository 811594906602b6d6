// Runs a scenario under both protocols, with a fault if one is asked for, and says whether the pair is fit to show.

import type { Check } from "../../core/checks";
import type { Scenario } from "../../core/scenario";
import { DEFAULT_LOOP } from "../../core/settings";
import { isCompleted } from "../../core/stop";
import type { Language } from "../../core/words";
import type { JournalEvent } from "../../journal/events";
import { FAULTS, siteOf, withFault, type Fault, type FaultSite } from "../../scenarios/faults";
import { bothSides, type Sides } from "../../views/lockstep";
import type { RunView } from "../../views/run-view";
import { checksOf } from "../checks/assess";
import type { Services } from "../services";
import { runScenario } from "../session";
import { frameOfFault } from "./fault-frame";
import { hasUnreadableReply, sidesOf, specsOf } from "./sides";

/** Why a script cannot be played under both protocols. A real model needs no script, so none of these stops it. */
export type ScriptObstacle = "noScript" | "otherLoop" | "unreadableReply" | "scriptRunsOut";

/** Why a fault is not offered. */
export type FaultObstacle = "hasRules" | "failsAlready" | "noCall" | "noSchema" | "doesNotShow";

export interface Comparison {
  runs: Sides<{ events: JournalEvent[]; checks: Check[] }>;
  scriptObstacle?: ScriptObstacle;
  /** With a fault, only that one is judged, by what it really did. */
  faultObstacles: Partial<Record<Fault, FaultObstacle>>;
  /** The frame at which the fault is seen, counted from 1. */
  faultAt?: number;
}

export interface Breakage {
  fault: Fault;
  language: Language;
}

interface Setting {
  servicesFor: (side: Scenario) => Services;
  breakage?: Breakage;
  signal?: AbortSignal;
}

/** The coding agent goes round function calling's cycle. Any other loop asks for replies in an order of its own. */
const PLAIN_LOOPS = ["react", "function-calling", "coding"];

export async function compare(scenario: Scenario, { servicesFor, breakage, signal }: Setting): Promise<Comparison> {
  const sides = sidesOf(scenario);
  const siteFor = (fault: Fault): FaultSite | undefined => siteOf(fault, sides.calling.script ?? [], specsOf(scenario));
  const site = breakage && siteFor(breakage.fault);

  async function play(side: Scenario): Promise<{ view: RunView; checks: Check[] }> {
    const played = site ? withFault(side, site, breakage.language) : side;
    const services = servicesFor(played);
    const view = await runScenario(played, services, signal);

    return { view, checks: await checksOf(view, services, signal) };
  }

  const [react, calling] = await Promise.all([play(sides.react), play(sides.calling)]);
  const views = { react: react.view, calling: calling.view };
  const runs = bothSides({ react, calling }, ({ view, checks }) => ({ events: view.events, checks }));

  if (breakage) {
    const faultAt = site && frameOfFault(site, views);
    return { runs, faultAt, faultObstacles: faultAt ? {} : { [breakage.fault]: "doesNotShow" } };
  }

  const obstacleTo = (fault: Fault): FaultObstacle | undefined =>
    obstacleToAnyFault(scenario, views) ?? (siteFor(fault) ? undefined : siteFor("badJson") ? "noSchema" : "noCall");

  return {
    runs,
    scriptObstacle: scriptObstacleIn(scenario, views),
    faultObstacles: Object.fromEntries(FAULTS.map((fault) => [fault, obstacleTo(fault)])),
  };
}

function scriptObstacleIn(scenario: Scenario, views: Sides<RunView>): ScriptObstacle | undefined {
  const { loop = DEFAULT_LOOP, script = [], rules = [] } = scenario;

  if (!PLAIN_LOOPS.includes(loop)) return "otherLoop";
  if (script.length + rules.length === 0) return "noScript";
  if (hasUnreadableReply(scenario)) return "unreadableReply";

  return Object.values(views).some(({ stop }) => stop?.reason === "script_exhausted") ? "scriptRunsOut" : undefined;
}

function obstacleToAnyFault({ rules = [] }: Scenario, views: Sides<RunView>): FaultObstacle | undefined {
  if (rules.length > 0) return "hasRules";
  return Object.values(views).every(({ stop }) => stop && isCompleted(stop)) ? undefined : "failsAlready";
}
