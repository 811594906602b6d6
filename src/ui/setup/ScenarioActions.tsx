// The buttons that rename, delete or reset a saved scenario.

import { Pencil } from "lucide-react";
import { useState, type ReactNode } from "react";
import { AskDialog } from "../controls/AskDialog";
import { Button, IconButton } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { useLanguage } from "../i18n/language";
import { headingOf, useTerms } from "../i18n/terms";
import { discardDraft, useScenario } from "../state/draft";
import { isOwn } from "../state/library";
import { messages } from "./messages";

export default function ScenarioActions({ id, onRename }: { id: string; onRename: () => void }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const [isAsking, setIsAsking] = useState(false);
  const action = terms(isOwn(id) ? "delete" : "reset");

  return (
    <div className="flex">
      {isOwn(id) && <IconButton icon={Pencil} label={t("renameScenario")} onClick={onRename} />}
      <Button size="small" variant="ghost" onClick={() => setIsAsking(true)}>
        {action}
      </Button>
      {isAsking && (
        <AskDialog
          title={t(isOwn(id) ? "deleteTitle" : "discardTitle")}
          action={action}
          onConfirm={() => discardDraft(id)}
          onClose={() => setIsAsking(false)}
        >
          <Consequence id={id} />
        </AskDialog>
      )}
    </div>
  );
}

function Consequence({ id }: { id: string }): ReactNode {
  const t = useMessages(messages);
  const { title = t("untitled") } = headingOf(useScenario(), useLanguage());

  return isOwn(id) ? t("discardOwn", { title }) : t("discardDraft");
}
