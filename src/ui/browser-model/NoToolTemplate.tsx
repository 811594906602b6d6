// Says, before a run fails for it, that the model cannot be given tools in the way that the loop gives them.

import type { ReactNode } from "react";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { showSetupDialog } from "../setup/dialogs";
import { useToolNames } from "../setup/tool-list";
import { OWN_LOOP, useScenario, useScenarioEdit } from "../state/draft";
import { usePreferences } from "../state/preferences";
import { messages } from "./messages";

export default function NoToolTemplate(): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const { name, takesTools } = usePreferences(({ browserModel }) => browserModel);
  const { loop, tools } = useScenario();
  const offered = useToolNames();
  if (takesTools !== false || loop === "react" || loop === OWN_LOOP || offered.length === 0) return null;

  const remedies = (
    <>
      {/* Each loop has default tools of its own, and the task needs the ones that it has now. */}
      <Button size="small" onClick={() => editScenario({ loop: "react", tools: tools ?? offered })}>
        {t("useReact")}
      </Button>
      <Button size="small" onClick={() => showSetupDialog("browserModel")}>
        {t("chooseAnother")}
      </Button>
    </>
  );

  return (
    <Notice tone="harness" action={remedies}>
      {t("noTools", { name })}
    </Notice>
  );
}
