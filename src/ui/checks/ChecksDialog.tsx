// The checks of the scenario in Setup.

import type { ReactNode } from "react";
import { JudgePicker } from "../connections/JudgePicker";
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
      <div className="flex flex-col gap-1 border-t pt-3">
        <JudgePicker />
      </div>
    </Dialog>
  );
}
