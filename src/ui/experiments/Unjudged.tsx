// Warns of scenarios that would pass whatever the model did.

import type { ReactNode } from "react";
import type { Experiment } from "../../core/experiment";
import { scenarioLabel } from "../../core/trials";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { messages } from "./messages";

export function Unjudged({ experiment }: { experiment: Experiment }): ReactNode {
  const t = useMessages(messages);
  const names = experiment.scenarios.flatMap((entry, index) =>
    typeof entry === "string" || entry.expect ? [] : scenarioLabel(experiment, index),
  );

  return names.length > 0 && <Notice tone="harness">{t("unjudged", { names: names.join(", ") })}</Notice>;
}
