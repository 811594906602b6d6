// One case, edited in its row.

import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { asWritten } from "../../../core/json";
import { Button, IconButton } from "../../controls/Button";
import { TextArea } from "../../controls/TextInput";
import { useMessages } from "../../i18n/catalogue";
import { useTerms } from "../../i18n/terms";
import { showDialog } from "../dialogs/open";
import { messages } from "../messages";
import { useBench } from "../state/bench";
import { changeCase, columnsToEdit, removeCase } from "../state/edits";

interface CaseEditorProps {
  index: number;
  takesFocus: boolean;
  onDone: () => void;
  onRemoved: () => void;
}

export function CaseEditor({ index, takesFocus, onDone, onRemoved }: CaseEditorProps): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const bench = useBench();
  const row = new Map(Object.entries(bench.experiment.cases?.[index] ?? {}));
  const number = index + 1;

  function remove(): void {
    removeCase(bench, index);
    onRemoved();
  }

  return (
    <div
      role="rowheader"
      aria-label={t("editCase", { number })}
      className="flex flex-col gap-1.5 bg-selected px-3 py-2"
      onKeyDown={({ key, nativeEvent }) => key === "Escape" && !nativeEvent.isComposing && onDone()}
    >
      {columnsToEdit(bench).map((column, place) => (
        <label key={column} className="flex flex-col">
          <span className="truncate font-mono text-xs text-muted">{column}</span>
          <TextArea
            aria-label={column}
            autoFocus={takesFocus && place === 0}
            rows={1}
            maxRows={8}
            value={asWritten(row.get(column))}
            onChange={(text) => changeCase(bench, index, column, text)}
          />
        </label>
      ))}
      <div className="flex items-center gap-1">
        <Button size="small" onClick={onDone}>
          {terms("done")}
        </Button>
        <Button size="small" variant="ghost" className="mr-auto" onClick={() => showDialog({ name: "cases" })}>
          {t("columns")}…
        </Button>
        <IconButton icon={Trash2} label={t("removeCase", { number })} onClick={remove} />
      </div>
    </div>
  );
}
