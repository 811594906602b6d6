// The checks of the scenario in Setup.

import type { ReactNode } from "react";
import { Dialog } from "../controls/Dialog";
import { useMessages } from "../i18n/catalogue";
import { useDraft, useScenario, useScenarioEdit } from "../state/draft";
import { ChecksForm } from "./ChecksForm";
import { messages } from "./form/messages";

export default function ChecksDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const id = useDraft((draft) => draft.id);

  return (
    <Dialog title={t("checks")} onClose={onClose}>
      <ChecksForm owner={id} scenario={useScenario()} onChange={useScenarioEdit()} />
    </Dialog>
  );
}
