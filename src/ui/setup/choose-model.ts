// Choosing who answers, from any panel.

import type { KindName } from "../../models/kinds";
import { prefer } from "../state/preferences";
import { isReady, MODEL_FORMS } from "./model-forms";

/** Returns whether it was chosen. If it has not been set up yet, its form opens instead. */
export function chooseModel(kind: KindName): boolean {
  const isChosen = isReady(kind);
  if (isChosen) prefer({ model: kind });
  else MODEL_FORMS[kind].setup?.open();

  return isChosen;
}
