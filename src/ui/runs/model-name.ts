// Who answered in a run.

import type { RunInfo } from "../../worker/exchange";
import type { useTerms } from "../i18n/terms";
import { MODEL_FORMS } from "../setup/model-forms";

export function modelName({ model, loop }: RunInfo, terms: ReturnType<typeof useTerms>): string | undefined {
  if (model === "imported" && loop === "imported") return undefined;
  return model === "imported" || (model && Object.hasOwn(MODEL_FORMS, model)) ? terms.named(model) : model;
}
