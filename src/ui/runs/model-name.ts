// Who answered in a run.

import type { RunInfo } from "../../worker/exchange";
import type { useTerms } from "../i18n/terms";

export function modelName({ model, loop }: RunInfo, terms: ReturnType<typeof useTerms>): string | undefined {
  if (model === "imported" && loop === "imported") return undefined;
  return model === "scripted" || model === "human" || model === "live" || model === "imported" ? terms(model) : model;
}
