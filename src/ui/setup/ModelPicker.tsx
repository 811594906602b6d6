// Chooses who answers: the script, the user, or a real model.

import { lazy, Suspense, type ReactNode } from "react";
import type { KindName } from "../../models/kinds";
import { useBringing } from "../browser-model/stage";
import { useOtherParts } from "../connections/parts";
import { chooseConnection, nameInSetup, savedOptions } from "../connections/saved";
import { Checkbox } from "../controls/Checkbox";
import { ErrorBoundary } from "../controls/ErrorBoundary";
import { Field } from "../controls/Field";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useScenario } from "../state/draft";
import { prefer, usePreferences } from "../state/preferences";
import { chooseModel } from "./choose-model";
import { showSetupDialog } from "./dialogs";
import { messages } from "./messages";
import { MODEL_FORMS, unattendedKind } from "./model-forms";

const Bringing = lazy(() => import("../browser-model/Bringing"));
const PlannerPicker = lazy(() => import("../connections/PlannerPicker"));
const JudgePicker = lazy(async () => ({ default: (await import("../connections/JudgePicker")).JudgePicker }));

/** A connection may have the name of a kind, such as "live". */
const SAVED = "saved:";

/** `unattended` is for runs that nobody sits through, where the user cannot play the model. */
export function ModelPicker({ unattended }: { unattended?: boolean }): ReactNode {
  const t = useMessages(messages);
  const preferences = usePreferences();
  const { model: chosen, attends } = preferences;
  const { user = [], rules } = useScenario();
  const isBringing = useBringing(({ stage, error, arrived }) => Boolean(stage ?? error ?? arrived));
  const model = unattended ? unattendedKind(chosen) : chosen;

  const link = (text: string, onClick: () => void): ReactNode => (
    <button type="button" className="link" onClick={onClick}>
      {text}
    </button>
  );
  const connect = (): void => showSetupDialog("connection");
  const hints: Record<KindName, ReactNode> = {
    scripted: unattended
      ? link(t("connect"), connect)
      : t.rich(rules?.length ? "rulesHint" : "scriptHint", {
          here: link(t("runHere"), () => chooseModel("browser")),
          connect: link(t("connect"), connect),
          play: link(t("play"), () => chooseModel("human")),
        }),
    human: t("humanHint"),
    browser: link(t("changeHere"), () => showSetupDialog("browserModel")),
    live: link(t("change"), connect),
  };

  const savedName = nameInSetup(preferences);
  const kinds = (Object.keys(MODEL_FORMS) as KindName[])
    .filter((kind) => !(unattended && MODEL_FORMS[kind].isAttended) && !(kind === "live" && savedName))
    .map((kind) => ({ value: kind, label: MODEL_FORMS[kind].setup?.modelName(preferences) || t(kind) }));
  const saved = savedOptions(preferences).map(({ value, label }) => ({ value: SAVED + value, label }));
  const scriptsAnswers =
    !unattended && user.some(({ approve, deny, answer }) => (approve ?? deny ?? answer) !== undefined);

  return (
    <>
      <Field label={t("model")} hint={hints[model]}>
        <Select
          value={model === "live" && savedName ? SAVED + savedName : model}
          options={[...kinds, ...saved]}
          onChange={choose}
        />
      </Field>
      <Suspense>{isBringing && <Bringing />}</Suspense>
      {!unattended && <OtherParts />}
      {scriptsAnswers && (
        <Checkbox checked={attends} onChange={(on) => prefer({ attends: on })}>
          {t("attends")}
        </Checkbox>
      )}
    </>
  );
}

function choose(value: string): void {
  if (value.startsWith(SAVED)) chooseConnection(value.slice(SAVED.length));
  else chooseModel(value as KindName);
}

/** A judge is chosen among the checks. Once chosen it shows here too, so that Run calls no model that is out of sight. */
function OtherParts(): ReactNode {
  const { hasPlanner, hasJudge } = useOtherParts();

  return (
    <ErrorBoundary>
      <Suspense>
        {hasPlanner && <PlannerPicker />}
        {hasJudge && <JudgePicker />}
      </Suspense>
    </ErrorBoundary>
  );
}
