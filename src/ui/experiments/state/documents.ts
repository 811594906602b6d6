// The experiments that this tab has opened. Every edit is saved as it is made, and other tabs take it up.

import { create } from "zustand";
import type { Experiment } from "../../../core/experiment";
import type { Problem } from "../../../core/problem";
import { applyExperimentEdit, type ExperimentEdit, type StoredExperiment } from "../../../core/stored-experiment";
import { EXAMPLE_EXPERIMENTS } from "../../../scenarios/example-experiment";
import { saveAgain } from "../../state/draft";
import { Kept } from "../../state/kept";
import { forgetUnfinishedWithin } from "../../state/unfinished";
import { worker } from "../../state/worker";

interface Document {
  /** Absent if there is no such experiment. */
  stored?: StoredExperiment;
  unsaved?: Problem;
}

export const useDocuments = create<Record<string, Document | undefined>>(() => ({}));

const changes = new BroadcastChannel("loopglass.experiments");
const copies = new Map<string, KeptExperiment>();

changes.addEventListener("message", ({ data: id }: MessageEvent<string>) => {
  copies
    .get(id)
    ?.load()
    .catch(() => {});
});

class KeptExperiment extends Kept<StoredExperiment, ExperimentEdit> {
  load(): Promise<void> {
    return this.inTurn(async () => {
      const stored = await worker.ask((it) => it.loadExperiment(this.id));
      this.rebase(stored ?? (this.isSaved ? example(this.id) : this.value));
      this.onChange();
    });
  }

  /** An example goes back to what it was. */
  discard(): Promise<void> {
    return this.inTurn(async () => {
      await worker.ask((it) => it.deleteExperiment(this.id));

      this.unstored = [];
      this.unsaved = undefined;
      this.value = example(this.id);
      changes.postMessage(this.id);
      this.onChange();
    });
  }

  protected apply = applyExperimentEdit;

  protected async store(edits: ExperimentEdit[], whole: StoredExperiment): Promise<void> {
    const { id } = this;
    await worker.ask(async (it) => (await it.saveExperiment(id, edits)) || it.saveExperiment(id, edits, whole));
    changes.postMessage(id);
  }
}

export async function openExperiment(id: string): Promise<void> {
  await copyOf(id).load();
}

export function editExperiment(id: string, edit: ExperimentEdit): void {
  copyOf(id).edit(edit);
}

/** Saves it, and returns its id. To open it, go to its address. */
export function addExperiment(experiment: Experiment, rest: ExperimentEdit = {}): string {
  const id = crypto.randomUUID();
  copyOf(id, fresh(id, experiment)).edit(rest);

  return id;
}

export async function deleteExperiment(id: string): Promise<void> {
  await copyOf(id).discard();
  forgetUnfinishedWithin(id);
  saveAgain();
}

function copyOf(id: string, value?: StoredExperiment): KeptExperiment {
  const show = (): void => useDocuments.setState({ [id]: { stored: copy.value, unsaved: copy.unsaved } });
  const copy: KeptExperiment = copies.get(id) ?? new KeptExperiment(id, show, value);
  copies.set(id, copy);

  return copy;
}

function example(id: string): StoredExperiment | undefined {
  return Object.hasOwn(EXAMPLE_EXPERIMENTS, id) ? fresh(id, EXAMPLE_EXPERIMENTS[id] as Experiment) : undefined;
}

function fresh(id: string, experiment: Experiment): StoredExperiment {
  return { id, date: new Date().toISOString(), experiment, model: "", versions: [] };
}
