// Chooses who makes, checks and revises the plan of a run in the Playground.

import type { ReactNode } from "react";
import { useMessages } from "../i18n/catalogue";
import { prefer, usePreferences } from "../state/preferences";
import { messages } from "./messages";
import { SeatPicker } from "./SeatPicker";

export default function PlannerPicker(): ReactNode {
  const t = useMessages(messages);
  const { planner } = usePreferences();

  return (
    <div className="flex items-center justify-between gap-2">
      <span aria-hidden className="shrink-0 font-semibold">
        {t("planner")}
      </span>
      <SeatPicker
        compact
        label={t("planner")}
        usual={t("ownModel")}
        seat={{ connection: planner }}
        onChange={({ connection }) => prefer({ planner: connection })}
      />
    </div>
  );
}
