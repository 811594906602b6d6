// A scenario's checks and its simulated user, as a form. Each edit applies as it is typed.

import { Trash2 } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Scenario } from "../../core/scenario";
import { IconButton } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { UndoNotice } from "../workbench/UndoNotice";
import { AddCheck } from "./form/AddCheck";
import { isEmpty, repeatsPath } from "./form/fields";
import { messages } from "./form/messages";
import { Remark } from "./form/Remark";
import { RowEditor } from "./form/RowEditor";
import { canAdd, newRow, type Kind, type Row } from "./form/rows";
import { keyed, useRows, type KeyedRow } from "./form/use-rows";

const HINTED = ["answerEquals", "answerMatches", "answerJson", "output", "code", "rubric", "simulate"] as const;

interface ChecksFormProps {
  scenario: Scenario;
  /** A field that is undefined is to be removed. */
  onChange: (fields: Partial<Scenario>) => void;
  /** The id under which half-typed checks are kept, so that they outlast the form. */
  owner?: string;
}

export function ChecksForm({ scenario, onChange, owner = "" }: ChecksFormProps): ReactNode {
  const t = useMessages(messages);
  const [rows, setRows] = useRows(scenario, onChange, owner);
  const [added, setAdded] = useState<string>();
  const [removed, setRemoved] = useState<{ row: KeyedRow; at: number }>();
  const tools = (scenario.tools ?? []).map((tool) => (typeof tool === "string" ? tool : tool.name));

  function insert(row: KeyedRow, at: number): void {
    setRows(rows.toSpliced(at, 0, row));
    setAdded(row.key);
    setRemoved(undefined);
  }

  function remove(row: KeyedRow, at: number): void {
    setRows(rows.toSpliced(at, 1));
    setRemoved({ row, at });
  }

  return (
    <div className="@container flex min-w-0 flex-col gap-3">
      {rows.length === 0 ? (
        <p className="text-muted">{t("none")}</p>
      ) : (
        <ul aria-label={t("checks")} className="flex flex-col divide-y rounded-control border">
          {rows.map((row, at) => (
            <CheckRow key={row.key} kind={row.kind} isNew={row.key === added} onRemove={() => remove(row, at)}>
              <RowEditor
                row={row}
                tools={tools}
                onChange={(changed) => setRows(rows.with(at, { ...changed, key: row.key }))}
              />
              <Remarks row={row} rows={rows} />
            </CheckRow>
          ))}
        </ul>
      )}

      {removed && (removed.row.kind === "simulate" || canAdd(removed.row.kind, rows)) && (
        <UndoNotice key={removed.row.key} onUndo={() => insert(removed.row, removed.at)}>
          {t("removed", { name: t(removed.row.kind) })}
        </UndoNotice>
      )}
      <AddCheck rows={rows} onAdd={(kind) => insert(keyed(newRow(kind, scenario)), rows.length)} />
    </div>
  );
}

interface CheckRowProps {
  kind: Kind;
  /** It takes the focus, since the button that made it has gone. */
  isNew: boolean;
  onRemove: () => void;
  children: ReactNode;
}

function CheckRow({ kind, isNew, onRemove, children }: CheckRowProps): ReactNode {
  const t = useMessages(messages);
  const element = useRef<HTMLLIElement>(null);

  useEffect(() => {
    const row = element.current;
    if (isNew) (row?.querySelector<HTMLElement>("input, textarea, select, [contenteditable]") ?? row)?.focus();
  }, [isNew]);

  return (
    <li
      ref={element}
      tabIndex={-1}
      className="grid grid-cols-[1fr_auto] items-start gap-x-2 gap-y-1 py-2 pr-1.5 pl-3 outline-none @xl:grid-cols-[11.5rem_1fr_auto]"
    >
      <span className="py-1.5 font-semibold">{t(kind)}</span>
      <div className="flex min-w-0 flex-col gap-1.5 @max-xl:order-last @max-xl:col-span-2 @max-xl:pr-1.5">
        {children}
      </div>
      <IconButton icon={Trash2} className="mt-0.75" label={t("remove", { name: t(kind) })} onClick={onRemove} />
    </li>
  );
}

function Remarks({ row, rows }: { row: Row; rows: readonly Row[] }): ReactNode {
  const t = useMessages(messages);
  const hinted = HINTED.find((kind) => kind === row.kind);
  // JSON that cannot be read has its own remark.
  const isBlank = "json" in row ? !row.json.text.trim() : isEmpty(row);

  return (
    <>
      {hinted && <Remark>{t(`${hinted}Hint`)}</Remark>}
      {isBlank && <p className="text-xs text-harness">{t("empty")}</p>}
      {!isBlank && repeatsPath(row, rows) && <Remark isFault>{t("pathRepeated")}</Remark>}
    </>
  );
}
