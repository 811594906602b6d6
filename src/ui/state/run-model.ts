// Which kind of model answers the open run. It changes only by the user's choice with that run in view, since a model
// that was chosen for something else could cost money, or answer from a script in a real model's name.

import { create } from "zustand";
import type { KindName } from "../../models/kinds";
import type { Controls } from "../../worker/exchange";
import { MODEL_FORMS } from "../setup/model-forms";
import { currentPlace } from "./address";
import { currentControls, prefer, usePreferences } from "./preferences";
import { useRun, type OpenRun } from "./run";

interface Question {
  /** The kind that the run was using, and the one that Setup has now. */
  used: KindName;
  chosen: KindName;
  /** With no kind, the run stays as it is. */
  answer(kind?: KindName): void;
}

export const useModelQuestion = create<{ question?: Question }>(() => ({}));

let settled: { run?: string; kind?: KindName } = {};

usePreferences.subscribe(({ model }, before) => model !== before.model && settleModel(currentPlace()?.run));

useRun.subscribe(({ run }, before) => {
  if (run?.info.id !== before.run?.info.id) useModelQuestion.getState().question?.answer();
});

/** From here on, the model in Setup answers this run. */
export function settleModel(run: string | undefined): void {
  if (run) settled = { run, kind: usePreferences.getState().model };
}

export function controlsFor(run: OpenRun | undefined): Controls {
  return currentControls(run && run.info.id === settled.run ? settled.kind : undefined);
}

/** Asks the user if Setup has another kind of model than the run was using. Resolves to whether the run may go on. */
export async function confirmModel(run: OpenRun): Promise<boolean> {
  const used = run.info.id === settled.run ? settled.kind : (run.info.modelKind ?? latestKindIn(run));
  const chosen = usePreferences.getState().model;

  const kind = used === undefined || used === chosen ? chosen : await ask(used, chosen);
  if (!kind) return false;

  if (kind !== chosen) prefer({ model: kind });
  settleModel(run.info.id);
  return true;
}

function latestKindIn({ view }: OpenRun): KindName | undefined {
  const reply = view.events.findLast((event) => event.type === "model.replied" && !event.edited);
  return reply?.type === "model.replied" && Object.hasOwn(MODEL_FORMS, reply.origin)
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
