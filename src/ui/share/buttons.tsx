// The ways in and out: Share, Import, and dropping a file anywhere on the page.

import { lazy, Suspense, useEffect, useState, type ReactNode } from "react";
import { create } from "zustand";
import { Button } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { onceWhole } from "../state/commands";
import { messages } from "./messages";
import type { Source } from "./open";

const ShareDialog = lazy(() => import("./ShareDialog"));
const ImportDialog = lazy(() => import("./ImportDialog"));

const useImport = create<{ isOpen: boolean; dropped?: Source }>(() => ({ isOpen: false }));

export function showImport(dropped?: Source): void {
  useImport.setState({ isOpen: true, dropped });
}

export function ShareButton({ asDownload }: { asDownload?: boolean }): ReactNode {
  const t = useMessages(messages);
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <Button size={asDownload ? "small" : "medium"} onClick={() => onceWhole(() => setIsOpen(true))}>
        {t(asDownload ? "download" : "share")}
      </Button>
      <Suspense>{isOpen && <ShareDialog onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}

export function ImportButton(): ReactNode {
  const t = useMessages(messages);
  const { isOpen, dropped } = useImport();

  useEffect(() => {
    const allow = (event: DragEvent): void =>
      void (event.dataTransfer?.types.includes("Files") && event.preventDefault());

    function drop(event: DragEvent): void {
      const files = [...(event.dataTransfer?.files ?? [])];
      const [file] = files;
      if (!file) return;

      const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
      const hasFolder = entries.some(({ isDirectory }) => isDirectory);
      event.preventDefault();
      showImport(hasFolder ? { entries } : files.length > 1 ? { several: files } : { file });
    }

    const listening = new AbortController();
    addEventListener("dragover", allow, listening);
    addEventListener("drop", drop, listening);
    return () => listening.abort();
  }, []);

  return (
    <>
      <Button onClick={() => showImport()}>{t("import")}</Button>
      <Suspense>
        {isOpen && <ImportDialog dropped={dropped} onClose={() => useImport.setState({ isOpen: false })} />}
      </Suspense>
    </>
  );
}
