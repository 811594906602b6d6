// Stores a model, tries a new one, and makes it the one that answers. A download goes on when its dialog is closed.

import { create } from "zustand";
import { problem } from "../../client/problems";
import type { BrowserModel } from "../../core/browser-model";
import { ProblemError } from "../../core/problem";
import { prefer, usePreferences } from "../state/preferences";
import { worker } from "../state/worker";
import { noteBringing, useBringing } from "./stage";

/** A file from disk, an address, or the name of a model that is already stored. */
export type Wanted = { file: File } | { url: string } | { name: string };

/** Kept outside the dialog, so that closing it loses nothing. */
export const useTypedAddress = create(() => "");

export function typeAddress(text: string): void {
  useTypedAddress.setState(text, true);
}

/**
 * Resolves to whether it now answers. It does only if the user is still waiting for it, since they may by then be in
 * a run that they want another model to go on with. `putToWork` is for a place other than Setup.
 */
export async function bringModel(
  wanted: Wanted,
  isWaiting: () => boolean,
  putToWork = () => prefer({ model: "browser" }),
): Promise<boolean> {
  if (useBringing.getState().stage) throw new ProblemError(problem("model_another_on_its_way"));

  keepLlamaOffline();
  noteBringing({ stage: "storing", error: undefined, arrived: undefined });

  try {
    const name = await stored(wanted);
    if (name === undefined) return false;

    noteBringing({ stage: "loading" });
    const facts = await worker.askModels((it) => it.examineModel({ ...usePreferences.getState().browserModel, name }));
    if (!isWaiting()) {
      noteBringing({ arrived: name });
      return false;
    }

    changeBrowserModel({ name, ...facts });
    putToWork();
    return true;
  } catch (error) {
    noteBringing({ error });
    return false;
  } finally {
    noteBringing({ stage: undefined });
  }
}

export function changeBrowserModel(patch: Partial<BrowserModel>): void {
  prefer({ browserModel: { ...usePreferences.getState().browserModel, ...patch } });
}

export async function deleteModel(name: string): Promise<void> {
  await worker.askModels((it) => it.deleteModel(name));
  if (useBringing.getState().arrived === name) noteBringing({ arrived: undefined });

  // The kind stays as it is, so that the script never goes on with a run in a real model's place.
  if (usePreferences.getState().browserModel.name === name)
    changeBrowserModel({ name: "", trainedWindow: undefined, takesTools: undefined });
}

async function stored(wanted: Wanted): Promise<string | undefined> {
  if ("name" in wanted) return wanted.name;
  return worker.askModels((it) => it.storeModel("file" in wanted ? wanted.file : wanted.url));
}

function keepLlamaOffline(): void {
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep llama.cpp"));
}
