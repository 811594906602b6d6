// The box for the context budget, and the ways to bring a new budget into effect.

import type { ReactNode } from "react";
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
import { messages } from "./messages";

export function BudgetBox(): ReactNode {
  const t = useMessages(messages);
  const scenario = useScenario();
  const editScenario = useScenarioEdit();

  return (
    <label className="flex items-center gap-1.5 text-xs">
      {t("budget")}
      <div className="w-22">
        <NumberInput
          integer
          min={1}
          max={10_000_000}
          style={{ height: "1.5rem" }}
          value={settingsOf(scenario).limits.contextTokens}
          onChange={(contextTokens) => editScenario({ limits: { ...scenario.limits, contextTokens } })}
        />
      </div>
    </label>
  );
}

/** Shows while the box holds a budget that the run does not have. */
export function BudgetOffer({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const { view, run } = useMoment();
  const { contextTokens } = settingsOf(useScenario()).limits;
  const scenarioAt = useScenarioAt(view);
  if (!scenarioAt || contextTokens === settingsOf(scenarioAt(view.last)).limits.contextTokens) return null;

  // A fork at a planner's call or at the closing answer might fit no request to the new budget.
  const turns = view.turns.turns.filter(({ role }) => role === "turn");
  const from = turns.findLast(({ seq }) => seq <= turn.seq) ?? turn;
  const patchAt = (seq: number): SettingsPatch => ({ limits: { ...scenarioAt(seq).limits, contextTokens } });

  const action = (
    <>
      {isUnfinished(run) && (
        <Button size="small" onClick={() => command((it, id) => it.changeSettings(id, patchAt(view.last)))}>
          {t("useBudget")}
        </Button>
      )}
      <Button size="small" onClick={() => forkRun(from.seq, { kind: "settings", patch: patchAt(from.seq) })}>
        {t("forkWithBudget", { number: Math.max(1, from.number) })}
      </Button>
    </>
  );

  return (
    <Notice role="status" tone="harness" className="mx-3 mt-1.5 shrink-0" action={action}>
      {t("otherBudget", { count: contextTokens })}
    </Notice>
  );
}
