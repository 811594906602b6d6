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
    <SeatPicker
      label={t("planner")}
      usual={t("ownModel")}
      seat={{ connection: planner }}
      onChange={({ connection }) => prefer({ planner: connection })}
    />
  );
}
