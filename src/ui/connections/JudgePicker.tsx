// Chooses who judges a run in the Playground, and plays its simulated user.

import type { ReactNode } from "react";
import { useMessages } from "../i18n/catalogue";
import { prefer, usePreferences } from "../state/preferences";
import { messages } from "./messages";
import { SeatPicker } from "./SeatPicker";

export function JudgePicker(): ReactNode {
  const t = useMessages(messages);
  const { judge } = usePreferences();

  return (
    <SeatPicker
      label={t("judge")}
      usual={t("ownModel")}
      seat={{ connection: judge }}
      onChange={({ connection }) => prefer({ judge: connection })}
    />
  );
}
