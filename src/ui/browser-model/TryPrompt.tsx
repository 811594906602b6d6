// Beside a prompt that is edited under a script: the way to see it change an answer.

import type { ReactNode } from "react";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { chooseModel } from "../setup/choose-model";
import { showSetupDialog } from "../setup/dialogs";
import { useScenario } from "../state/draft";
import { usePreferences } from "../state/preferences";
import { useStart } from "../state/start";
import { messages } from "./messages";

/** On a low screen, the place under a prompt is out of sight. */
const reveal = (notice: HTMLElement | null): void => void notice?.scrollIntoView({ block: "nearest" });

export default function TryPrompt({ followsEdit = false }: { followsEdit?: boolean }): ReactNode {
  const t = useMessages(messages);
  const { model, browserModel } = usePreferences();
  const { rules } = useScenario();
  const start = useStart();
  if (model !== "scripted") return null;

  function tryIt(): void {
    if (!chooseModel("browser")) return;

    showSetupDialog(undefined);
    start.act();
  }

  const action = (
    <Button size="small" disabled={!start.isPossible} onClick={tryIt}>
      {t(browserModel.name ? "runHere" : "getModel")}
    </Button>
  );

  return (
    <Notice ref={followsEdit ? reveal : undefined} tone="harness" action={action}>
      {t(rules?.length ? "rulesOnly" : "scriptIgnores")}
    </Notice>
  );
}
