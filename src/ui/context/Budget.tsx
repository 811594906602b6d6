// The box for the context budget, and the ways to bring a new budget or a switch of `compact` into effect.

import type { ReactNode } from "react";
import { LIMIT_RANGES, NO_BUDGET } from "../../core/limits";
import type { SettingsPatch } from "../../core/scenario";
import { settingsOf } from "../../core/settings";
import type { TurnView } from "../../views/turns";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { NumberInput } from "../controls/NumberInput";
import { useMessages } from "../i18n/catalogue";
import { command, forkRun, isUnfinished } from "../state/commands";
import { useScenario, useScenarioEdit } from "../state/draft";
import { useMoment } from "../state/moment";
import { useScenarioAt } from "../state/run-scenario";
import { useCanCompact } from "./CompactSwitch";
import { messages } from "./messages";
import { messages as sourceMessages } from "./source-messages";

export function BudgetBox(): ReactNode {
  const t = useMessages(messages);
  const scenario = useScenario();
  const editScenario = useScenarioEdit();
  const budget = settingsOf(scenario).limits.contextTokens;
  const setBudget = (contextTokens: number): void => editScenario({ limits: { ...scenario.limits, contextTokens } });

  return (
    <label className="flex items-center gap-1.5 text-xs">
      {t("budget")}
      <div className="w-22">
        <NumberInput
          integer
          {...LIMIT_RANGES.contextTokens}
          style={{ height: "1.5rem" }}
          placeholder={t("noBudget")}
          value={budget === NO_BUDGET ? undefined : budget}
          onChange={setBudget}
          onClear={() => setBudget(NO_BUDGET)}
        />
      </div>
    </label>
  );
}

/** Shows while the box holds a setting that the run does not have. */
export function BudgetOffer({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(sourceMessages);
  const { view, run } = useMoment();
  const {
    compact,
    limits: { contextTokens },
  } = settingsOf(useScenario());
  const scenarioAt = useScenarioAt(view);
  const canCompact = useCanCompact(scenarioAt?.(view.last).loop);
  if (!scenarioAt) return null;

  const ran = settingsOf(scenarioAt(view.last));
  const isNewBudget = contextTokens !== ran.limits.contextTokens;
  const isSwitched = canCompact && compact !== ran.compact;
  if (!isNewBudget && !isSwitched) return null;

  // A fork at a planner's call or at the closing answer might fit no request to the new budget.
  const turns = view.turns.turns.filter(({ role }) => role === "turn");
  const from = turns.findLast(({ seq }) => seq <= turn.seq) ?? turn;
  const patchAt = (seq: number): SettingsPatch => ({
    ...(isNewBudget && { limits: { ...scenarioAt(seq).limits, contextTokens } }),
    ...(isSwitched && { compact }),
  });
  const number = Math.max(1, from.number);

  const action = (
    <>
      {isUnfinished(run) && (
        <Button size="small" onClick={() => command((it, id) => it.changeSettings(id, patchAt(view.last)))}>
          {isSwitched ? words("useChange") : t("useBudget")}
        </Button>
      )}
      <Button size="small" onClick={() => forkRun(from.seq, { kind: "settings", patch: patchAt(from.seq) })}>
        {isSwitched ? words("forkWithChange", { number }) : t("forkWithBudget", { number })}
      </Button>
    </>
  );

  return (
    <Notice role="status" tone="harness" className="mx-3 mb-1.5 shrink-0" action={action}>
      {isNewBudget && (contextTokens === NO_BUDGET ? t("hasBudget") : t("otherBudget", { count: contextTokens }))}
      {isNewBudget && isSwitched && " "}
      {isSwitched && words(ran.compact ? "compactIsOn" : "compactIsOff")}
    </Notice>
  );
}
