// Which models answer the open run. They change only by the user's choice with that run in view, since a model
// that was chosen for something else could cost money, or answer from a script in a real model's name.

import { create } from "zustand";
import { sameJson } from "../../core/json";
import type { Scenario } from "../../core/scenario";
import type { KindName } from "../../models/kinds";
import { simulatedUsersOf } from "../../views/standing";
import type { Cast, Controls } from "../../worker/exchange";
import { MODEL_FORMS } from "../setup/model-forms";
import { currentPlace } from "./address";
import { castOf, currentControls, prefer, serversOf, usePreferences } from "./preferences";
import { useRun, type OpenRun } from "./run";

interface Question {
  /** The kind that the run was using, and the one that Setup has now. */
  used: KindName;
  chosen: KindName;
  /** With no kind, the run stays as it is. */
  answer(kind?: KindName): void;
}

interface ServerQuestion {
  servers: string[];
  answer(mayCall: boolean): void;
}

export const useModelQuestion = create<{ question?: Question }>(() => ({}));
export const useServerQuestion = create<{ question?: ServerQuestion }>(() => ({}));

const PARTS = ["model", "judge", "planner"] as const;

/** The parts of one run that the user has chosen for it. */
let settled: { run?: string; cast: Partial<Cast> } = { cast: {} };

usePreferences.subscribe((preferences, before) => {
  const [cast, earlier] = [castOf(preferences), castOf(before)];
  const changed = PARTS.filter((part) => !sameJson(cast[part], earlier[part]));
  if (changed.length > 0) settleModel(currentPlace()?.run, changed);
});

useRun.subscribe(({ run }, before) => {
  if (run?.info.id === before.run?.info.id) return;

  useModelQuestion.getState().question?.answer();
  useServerQuestion.getState().question?.answer(false);
});

/** From here on, the models in Setup answer these parts of this run. */
export function settleModel(run: string | undefined, parts: readonly (keyof Cast)[] = PARTS): void {
  if (!run) return;

  const cast = castOf();
  settled = { run, cast: { ...settledFor(run), ...Object.fromEntries(parts.map((part) => [part, cast[part]])) } };
}

function settledFor(run: string | undefined): Partial<Cast> {
  return run === settled.run ? settled.cast : {};
}

export function controlsFor(run: OpenRun | undefined): Controls {
  return currentControls({ ...castOf(), ...settledFor(run?.info.id) });
}

/** Asks the user if Setup has other models than the run was using. Resolves to whether the run may go on. */
export async function confirmModel(run: OpenRun): Promise<boolean> {
  const { id, modelKind } = run.info;
  const used = settledFor(id).model?.kind ?? modelKind ?? latestKindIn(run);
  const chosen = usePreferences.getState().model;

  if (used !== undefined && used !== chosen) {
    const kind = await ask(used, chosen);
    if (!kind) return false;

    if (kind !== chosen) prefer({ model: kind });
    settleModel(id, ["model"]);
  }

  const servers = newServersFor(run);
  if (servers.length > 0 && !(await askToCall(servers))) return false;

  settleModel(id);
  return true;
}

/** Those that going on would call, and that were not chosen for this run. */
function newServersFor(run: OpenRun): string[] {
  const chosen = serversOf(castOf());
  const kept = controlsFor(run).servers;

  // A run that this browser has no record of, such as an import, may go on with the model in Setup.
  const { id, servers: recorded = { model: chosen.model } } = run.info;
  const usedIn = (part: keyof Cast): string | undefined => (part in settledFor(id) ? kept : recorded)[part];
  const parts = partsOf(run).filter((part) => chosen[part] !== usedIn(part) && chosen[part] !== usedIn("model"));

  return [...new Set(parts.flatMap((part) => chosen[part] ?? []))];
}

function partsOf({ view }: OpenRun): (keyof Cast)[] {
  const { turns } = view.turns;
  const has = {
    model: true,
    judge: needsJudge(view.scenarioAt(view.last)),
    planner: turns.length === 0 || turns.some(({ role }) => role === "planner"),
  };

  return PARTS.filter((part) => has[part]);
}

export function needsJudge(scenario: Scenario): boolean {
  return scenario.expect?.rubric !== undefined || simulatedUsersOf(scenario).length > 0;
}

/** Whatever answered another agent was never chosen here. */
function latestKindIn({ view }: OpenRun): KindName | undefined {
  const reply = view.events.findLast((event) => event.type === "model.replied" && !event.edited);
  return reply?.type === "model.replied" && !view.importedAt(reply.seq) && Object.hasOwn(MODEL_FORMS, reply.origin)
    ? (reply.origin as KindName)
    : undefined;
}

function ask(used: KindName, chosen: KindName): Promise<KindName | undefined> {
  return new Promise((resolve) => {
    const answer = (kind?: KindName): void => {
      useModelQuestion.setState({ question: undefined });
      resolve(kind);
    };

    useModelQuestion.setState({ question: { used, chosen, answer } });
  });
}

function askToCall(servers: string[]): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (mayCall: boolean): void => {
      useServerQuestion.setState({ question: undefined });
      resolve(mayCall);
    };

    useServerQuestion.setState({ question: { servers, answer } });
  });
}
