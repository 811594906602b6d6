// Asks which model should go on with a run, when Setup has another kind than the run was using.

import type { ReactNode } from "react";
import type { KindName } from "../../models/kinds";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { useMessages } from "../i18n/catalogue";
import { isReady, MODEL_FORMS } from "../setup/model-forms";
import { usePreferences } from "../state/preferences";
import { useModelQuestion } from "../state/run-model";
import { messages } from "./messages";

const NAMES = { scripted: "theScript", human: "yourself", live: "aLiveModel", browser: "aBrowserModel" } as const;

export function ModelQuestion(): ReactNode {
  const t = useMessages(messages);
  const { question } = useModelQuestion();
  const preferences = usePreferences();
  if (!question) return null;

  const { used, chosen, answer } = question;

  function choice(kind: KindName): ReactNode {
    const { setup } = MODEL_FORMS[kind];
    const isUnconnected = !isReady(kind, preferences);

    function choose(): void {
      answer(isUnconnected ? undefined : kind);
      if (isUnconnected) setup?.open();
    }

    return (
      <Button className="max-w-full" variant={kind === used ? "primary" : "default"} onClick={choose}>
        <span className="truncate">
          {isUnconnected
            ? t("setUpModel", { model: t(NAMES[kind]) })
            : t("goOnWith", { model: setup?.modelName(preferences) ?? t(NAMES[kind]) })}
        </span>
      </Button>
    );
  }

  const footer = (
    <>
      {choice(chosen)}
      {choice(used)}
    </>
  );

  return (
    <Dialog title={t("whichModel")} size="small" footer={footer} onClose={() => answer()}>
      <p>{t("modelDiffers", { used: t(NAMES[used]), chosen: t(NAMES[chosen]) })}</p>
    </Dialog>
  );
}
