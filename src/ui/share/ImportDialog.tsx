// Takes a file, a folder or pasted text, and asks what it must before opening it.

import { useEffect, useRef, type ReactNode } from "react";
import { create } from "zustand";
import type { Opened } from "../../client/worker";
import { startsAsGguf } from "../../core/browser-model";
import type { Destination } from "../app/route";
import { navigate } from "../app/router";
import { bringModel } from "../browser-model/bring";
import Bringing from "../browser-model/Bringing";
import { forgetFailure, useBringing } from "../browser-model/stage";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Failure } from "../controls/Failure";
import { Field } from "../controls/Field";
import { useIsShown } from "../controls/is-shown";
import { ProblemNotice } from "../controls/Notice";
import { TextArea } from "../controls/TextInput";
import { isTable, takeTable } from "../experiments/state/case-files";
import { useMessages } from "../i18n/catalogue";
import { useMutation } from "../state/queries";
import { Conversations } from "./Conversations";
import { messages } from "./messages";
import { destinationOf, read, type Source } from "./open";
import { PackagesReady } from "./project/PackagesReady";
import { Project } from "./project/Project";
import { Reading } from "./Reading";

/** Kept outside the dialog, so that closing it loses nothing. */
const usePasted = create(() => ({ text: "" }));
const setText = (text: string): void => usePasted.setState({ text });

export default function ImportDialog({ dropped, onClose }: { dropped?: Source; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { text } = usePasted();
  const isBringing = useBringing(({ stage }) => stage !== undefined);
  const filePicker = useRef<HTMLInputElement>(null);
  const folderPicker = useRef<HTMLInputElement>(null);

  const isShown = useIsShown();

  function go(destination: Destination): void {
    setText("");
    navigate(destination);
    onClose();
  }

  const {
    mutate,
    variables: source,
    data,
    error,
    isPending,
  } = useMutation({
    async mutationFn(source: Source) {
      forgetFailure();
      if ("file" in source && (await isModel(source.file)))
        return void ((await bringModel(source, isShown)) && onClose());
      if ("file" in source && isTable(source.file))
        return void go({ screen: "experiments", path: [await takeTable(source.file)] });

      const opened = await read(source);
      const destination = opened.notice ? undefined : await destinationOf(opened);
      if (!destination) return opened;

      go(destination);
      return undefined;
    },
  });

  useEffect(() => forgetFailure, []);

  const several = source && "several" in source ? source.several : undefined;

  useEffect(() => dropped && mutate(dropped), [dropped, mutate]);

  function pick({ target }: { target: HTMLInputElement }): void {
    const files = [...(target.files ?? [])];
    if (target === folderPicker.current) mutate({ project: files });
    else if (files[0]) mutate(files.length > 1 ? { several: files } : { file: files[0] });

    target.value = "";
  }

  return (
    <Dialog title={t("import")} onClose={onClose}>
      {data?.notice && <ProblemNotice tone="harness" problem={data.notice} />}
      {data?.kind === "transcript" && (
        <Conversations found={data} onChoose={go} onProject={several && (() => mutate({ project: several }))} />
      )}
      {data?.kind === "project" && <Project opened={data} source={source} onChoose={go} />}
      {data?.kind === "packages" && <PackagesReady onClose={onClose} />}
      {data?.notice && data.kind !== "transcript" && <GoOn opened={data} onChoose={go} />}
      {!data && (
        <>
          <p>{t("kinds")}</p>
          <p className="text-muted">{t("importHint")}</p>
          <div className="flex gap-2">
            <Button variant="primary" disabled={isPending} onClick={() => filePicker.current?.click()}>
              {t("chooseFile")}
            </Button>
            <Button disabled={isPending} onClick={() => folderPicker.current?.click()}>
              {t("chooseFolder")}
            </Button>
            <input ref={filePicker} hidden multiple type="file" onChange={pick} />
            <input ref={folderPicker} hidden type="file" {...{ webkitdirectory: "" }} onChange={pick} />
          </div>
          <Field label={t("paste")}>
            <TextArea mono rows={5} maxRows={10} value={text} onChange={setText} />
          </Field>
          <Button className="self-end" disabled={!text.trim() || isPending} onClick={() => mutate({ text })}>
            {t("open")}
          </Button>
        </>
      )}
      {isPending && !isBringing && <Reading />}
      {source && <Bringing />}
      <Failure error={error} />
    </Dialog>
  );
}

/** A file that only has the name is refused as a model, which says more than that it is not text. */
async function isModel(file: File): Promise<boolean> {
  return /\.gguf$/i.test(file.name) || startsAsGguf(file);
}

type Chooser = { onChoose: (destination: Destination) => void };

function GoOn({ opened, onChoose }: Chooser & { opened: Opened }): ReactNode {
  const t = useMessages(messages);

  async function open(): Promise<void> {
    const destination = await destinationOf(opened);
    if (destination) onChoose(destination);
  }

  return (
    <Button variant="primary" className="self-end" onClick={() => void open()}>
      {t("open")}
    </Button>
  );
}
