// Where several loops are run at once, says that the model can use tools under only one of them.

import type { ReactNode } from "react";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { usePreferences } from "../state/preferences";
import { messages } from "./messages";

export function OnlyReact(): ReactNode {
  const t = useMessages(messages);
  const { name, takesTools } = usePreferences(({ browserModel }) => browserModel);
  if (takesTools !== false) return null;

  return (
    <Notice tone="harness" className="shrink-0">
      {t("onlyReact", { name })}
    </Notice>
  );
}
