// Says what was last removed, and offers it back. For a dialog's footer, where it shows however far the list scrolls.

import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { messages } from "./messages";

interface UndoNoticeProps {
  /** For a removal that was just made, since the button that had the focus has gone. */
  takesFocus?: boolean;
  onUndo: () => void;
  children: ReactNode;
}

/** Give it a `key` for each removal. */
export function UndoNotice({ takesFocus = true, onUndo, children }: UndoNoticeProps): ReactNode {
  const t = useMessages(messages);

  return (
    <div className="mr-auto flex min-w-0 items-center gap-3">
      <p role="status" className="min-w-0 wrap-anywhere">
        {children}
      </p>
      <Button autoFocus={takesFocus} icon={Undo2} onClick={onUndo}>
        {t("undo")}
      </Button>
    </div>
  );
}
