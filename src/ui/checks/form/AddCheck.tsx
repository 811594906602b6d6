// "Add a check", and the kinds to choose from.

import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "../../controls/Button";
import { useMessages } from "../../i18n/catalogue";
import { messages } from "./messages";
import { BUDGETS, canAdd, type Kind, type Row } from "./rows";

const GROUPS = [
  ["ofText", ["answerContains", "answerLacks", "answerEquals", "answerMatches", "answerEmpty"]],
  ["ofMeaning", ["rubric", "answerJson", "output", "code"]],
  ["ofWork", ["called", "notCalled", "calledInOrder", "files", "testsPass"]],
  ["ofRun", ["stopReason", ...BUDGETS]],
] as const;

export function AddCheck({ rows, onAdd }: { rows: readonly Row[]; onAdd: (kind: Kind) => void }): ReactNode {
  const t = useMessages(messages);
  const [isOpen, setIsOpen] = useState(false);

  function add(kind: Kind): void {
    setIsOpen(false);
    onAdd(kind);
  }

  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button icon={Plus} aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          {t("add")}
        </Button>
        {canAdd("simulate", rows) && (
          <Button icon={Plus} onClick={() => add("simulate")}>
            {t("addSimulated")}
          </Button>
        )}
      </div>

      {isOpen && (
        <div ref={reveal} className="grid gap-3 rounded-control border p-3 @md:grid-cols-2">
          {GROUPS.map(([group, kinds]) => (
            <div key={group} role="group" aria-label={t(group)} className="flex min-w-0 flex-col">
              <span className="px-2 pb-0.5 text-xs font-semibold text-muted">{t(group)}</span>
              {kinds.map((kind) => (
                <Button
                  key={kind}
                  size="small"
                  variant="ghost"
                  className="justify-start! text-ink!"
                  disabled={!canAdd(kind, rows)}
                  onClick={() => add(kind)}
                >
                  {t(kind)}
                </Button>
              ))}
            </div>
          ))}
        </div>
      )}
    </>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
