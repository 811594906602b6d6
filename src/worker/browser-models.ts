// What the page asks about models in the browser. Loaded only once one is wanted.

import type { LoadSettings, ModelFacts } from "../core/browser-model";
import { problemOf } from "../core/problem";
import { factsOf, status, unload, type RuntimeStatus } from "../llama/runtime";
import { findModel, listModels, removeModel, whileLocked, type StoredModel } from "../llama/store";
import { checkSupport } from "../llama/support";
import { transfers, type Transfer } from "../llama/transfer";

export type { MarkedText, Part, Piece } from "../llama/template/marks";
export { oneText } from "../llama/template/one-text";
export { cancelTransfer, storeModel } from "../llama/transfer";
export type { RuntimeStatus, StoredModel, Transfer };

export function runtimeStatus(): RuntimeStatus {
  return status;
}

export async function inventory(): Promise<{ stored: StoredModel[]; transfers: Transfer[] }> {
  checkSupport();
  return { stored: await listModels(), transfers: transfers() };
}

/** A new file that turns out to be of no use is not kept, unless it may be of use later and was long in coming. */
export async function examineModel(model: LoadSettings): Promise<ModelFacts> {
  try {
    return await factsOf(model);
  } catch (error) {
    const { code } = problemOf(error);
    const isUnusableCopy = code === "model_file_unknown" && !(await findModel(model.name))?.isDownload;
    if (code === "model_file_cut" || isUnusableCopy) await deleteModel(model.name);

    throw error;
  }
}

export async function deleteModel(name: string): Promise<void> {
  await whileLocked(name, () => removeModel(name));
  // A reply that is being written is finished first.
  void unload(name);
}
