// Stands in for the prompts and their preview when the loop is the user's own, since a preview runs no code.

import type { ReactNode } from "react";
import { Dialog } from "../controls/Dialog";
import { useMessages } from "../i18n/catalogue";
import { messages as setupMessages } from "../setup/messages";
import { messages } from "./messages";

export default function NoPreviewDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const setupWords = useMessages(setupMessages);

  return (
    <Dialog title={setupWords("prompts")} size="small" onClose={onClose}>
      <p>{t("noPreview")}</p>
      <p className="text-muted">{t.rich("ownPrompts", { task: <code>task</code>, system: <code>system</code> })}</p>
    </Dialog>
  );
}
