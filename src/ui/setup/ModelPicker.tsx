// Chooses who answers: the script, the user, or a real model.

import type { ReactNode } from "react";
import { Checkbox } from "../controls/Checkbox";
import { Field } from "../controls/Field";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useScenario } from "../state/draft";
import { prefer, usePreferences } from "../state/preferences";
import { chooseModel } from "./choose-model";
import { showSetupDialog } from "./dialogs";
import { messages } from "./messages";

/** `unattended` is for runs that nobody sits through, where the user cannot play the model. */
export function ModelPicker({ unattended }: { unattended?: boolean }): ReactNode {
  const t = useMessages(messages);
  const { model: chosen, connection, attends } = usePreferences();
  const { user = [] } = useScenario();
  const model = unattended && chosen === "human" ? "scripted" : chosen;

  const link = (text: string, onClick: () => void): ReactNode => (
    <button type="button" className="link" onClick={onClick}>
      {text}
    </button>
  );
  const connect = (): void => showSetupDialog("connection");
  const hints = {
    scripted: unattended
      ? link(t("connect"), connect)
      : t.rich("scriptHint", {
          connect: link(t("connect"), connect),
          play: link(t("play"), () => chooseModel("human")),
        }),
    human: t("humanHint"),
    live: link(t("change"), connect),
  };

  const kinds = unattended ? (["scripted", "live"] as const) : (["scripted", "human", "live"] as const);
  const options = kinds.map((value) => ({ value, label: (value === "live" && connection.model) || t(value) }));
  const scriptsAnswers =
    !unattended && user.some(({ approve, deny, answer }) => (approve ?? deny ?? answer) !== undefined);

  return (
    <>
      <Field label={t("model")} hint={hints[model]}>
        <Select value={model} options={options} onChange={chooseModel} />
      </Field>
      {scriptsAnswers && (
        <Checkbox checked={attends} onChange={(on) => prefer({ attends: on })}>
          {t("attends")}
        </Checkbox>
      )}
    </>
  );
}
