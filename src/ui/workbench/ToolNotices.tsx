// What Setup says about tools that will not run as the user expects.

import type { ReactNode } from "react";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { showSetupDialog } from "../setup/dialogs";
import { messages } from "./messages";
import MissingTools from "./MissingTools";
import { useToolEdits } from "./tool-edits";
import { useUnfinishedTools } from "./unfinished-tools";

export default function ToolNotices(): ReactNode {
  const t = useMessages(messages);
  const unapplied = useToolEdits().tools.find(useUnfinishedTools().schemaOf);

  const mend = (
    <Button size="small" onClick={() => showSetupDialog("tools")}>
      {t("mendSchema")}
    </Button>
  );

  return (
    <>
      <MissingTools />
      {unapplied && (
        <Notice tone="harness" action={mend}>
          {t("schemaWaits", { name: unapplied.name })}
        </Notice>
      )}
    </>
  );
}
