// Chooses who makes, checks and revises the plan of a run in the Playground.

import type { ReactNode } from "react";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useScenario } from "../state/draft";
import { prefer, usePreferences } from "../state/preferences";
import { messages } from "./messages";
import { SeatPicker } from "./SeatPicker";

export default function PlannerPicker(): ReactNode {
  const t = useMessages(messages);
  const { model, planner } = usePreferences();
  const hasPlan = Boolean(useScenario().planner?.length);
  const isUnanswered = (planner ?? model) === "scripted" && !hasPlan;

  return (
    <>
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
      {isUnanswered && <Notice tone="harness">{t("noScriptedPlan")}</Notice>}
    </>
  );
}
