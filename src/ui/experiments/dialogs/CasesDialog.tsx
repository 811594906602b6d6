// Takes cases from a file or from pasted rows, and adds or removes their columns.

import { X } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { create } from "zustand";
import { Button, IconButton } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import { Failure } from "../../controls/Failure";
import { Field } from "../../controls/Field";
import { TextArea, TextInput } from "../../controls/TextInput";
import { useMessages } from "../../i18n/catalogue";
import { useMutation } from "../../state/queries";
import { useBench } from "../state/bench";
import { takeTable } from "../state/case-files";
import { changeCase, removeColumn, replaceCases } from "../state/edits";
import { messages } from "./messages";
import { closeDialog } from "./open";

/** Kept outside the dialog, so that closing it loses nothing. */
const usePasted = create(() => ({ text: "" }));

export function CasesDialog(): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { text } = usePasted();
  const picker = useRef<HTMLInputElement>(null);

  const { mutate, error, isPending } = useMutation({
    async mutationFn(table: File | string) {
      await takeTable(table);
      if (table === text) usePasted.setState({ text: "" });
      closeDialog();
    },
  });

  function pick({ target }: { target: HTMLInputElement }): void {
    if (target.files?.[0]) mutate(target.files[0]);
    target.value = "";
  }

  function removeAll(): void {
    replaceCases(bench, undefined);
    closeDialog();
  }

  const footer = (
    <>
      {bench.experiment.cases && (
        <Button className="mr-auto" onClick={removeAll}>
          {t("removeCases")}
        </Button>
      )}
      <Button variant="primary" disabled={!text.trim() || isPending} onClick={() => mutate(text)}>
        {t("usePasted")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("cases")} footer={footer} onClose={closeDialog}>
      <div className="flex flex-wrap items-center gap-3">
        <p className="min-w-0 grow basis-64 text-muted">{t("casesHint")}</p>
        <Button disabled={isPending} onClick={() => picker.current?.click()}>
          {t("chooseFile")}
        </Button>
        <input ref={picker} hidden type="file" onChange={pick} />
      </div>
      <Field label={t("paste")}>
        <TextArea mono rows={5} maxRows={10} value={text} onChange={(typed) => usePasted.setState({ text: typed })} />
      </Field>
      <Failure error={error} />
      {Boolean(bench.experiment.cases?.length) && <Columns />}
    </Dialog>
  );
}

function Columns(): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const isTaken = bench.columns.some((column) => column.toLowerCase() === name.toLowerCase());

  function remove(column: string): void {
    removeColumn(bench, column);
    closeDialog();
  }

  return (
    <form
      className="flex flex-col gap-2 border-t pt-3"
      onSubmit={(event) => {
        event.preventDefault();
        changeCase(bench, 0, name, "");
        setTyped("");
      }}
    >
      <ul aria-label={t("columns")} className="flex flex-wrap gap-1.5">
        {bench.columns.map((column) => (
          <li
            key={column}
            className="flex max-w-full items-center rounded-control bg-neutral-soft pl-2 font-mono text-xs"
          >
            <span className="truncate">{column}</span>
            <IconButton icon={X} label={t("removeColumn", { column })} onClick={() => remove(column)} />
          </li>
        ))}
      </ul>
      <Field label={t("newColumn")} hint={t("newColumnHint")} error={isTaken && t("columnTaken")}>
        <div className="flex gap-2">
          <TextInput mono value={typed} onChange={setTyped} />
          <Button type="submit" disabled={!name || isTaken}>
            {t("add")}
          </Button>
        </div>
      </Field>
    </form>
  );
}
