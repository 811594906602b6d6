// Where several loops are run at once, says that the model can use tools under only one of them.

import type { ReactNode } from "react";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { showSetupDialog } from "../setup/dialogs";
import { usePreferences } from "../state/preferences";
import { messages } from "./messages";

export function OnlyReact(): ReactNode {
  const t = useMessages(messages);
  const { name, takesTools } = usePreferences(({ browserModel }) => browserModel);
  if (takesTools !== false) return null;

  const change = (
    <Button size="small" onClick={() => showSetupDialog("browserModel")}>
      {t("chooseAnother")}
    </Button>
  );

  return (
    <Notice tone="harness" className="shrink-0" action={change}>
      {t("onlyReact", { name })}
    </Notice>
  );
}
