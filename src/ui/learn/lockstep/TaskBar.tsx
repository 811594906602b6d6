// What stays above both sides: the task, the place in the loop's cycle, and the way to a real model.

import type { ReactNode } from "react";
import type { Scenario } from "../../../core/scenario";
import { fillText } from "../../../core/variables";
import type { Phase } from "../../../views/phases";
import { useMessages } from "../../i18n/catalogue";
import { CycleRow } from "../../source/CycleRow";
import { messages } from "./messages";
import type { RealRun } from "./real-run";
import { RealModelButtons } from "./RealModel";

export function TaskBar({ scenario, phase, real }: { scenario: Scenario; phase?: Phase; real: RealRun }): ReactNode {
  const t = useMessages(messages);
  const task = fillText(scenario.task, scenario.vars);

  return (
    <div className="flex shrink-0 flex-wrap items-center justify-between gap-x-2 gap-y-1 px-2 md:rounded-panel md:border md:bg-panel md:py-1 md:pr-1 md:pl-3">
      <p title={task} className="line-clamp-2 min-w-0 grow basis-64 leading-tight wrap-anywhere">
        <strong className="font-semibold text-user">{t("task")}</strong> {task}
      </p>
      <div className="max-sm:min-w-0 max-sm:flex-1 max-sm:basis-64 max-sm:@container">
        <CycleRow phase={phase} />
      </div>
      <div className="flex gap-1 md:border-l md:border-edge md:pl-2">
        <RealModelButtons real={real} />
      </div>
    </div>
  );
}
