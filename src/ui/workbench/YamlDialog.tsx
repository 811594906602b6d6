// The whole scenario as YAML. Text that has a mistake is kept, even over a reload.

import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { fieldsBetween } from "../../workspace/draft";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { editDraft, useDraft, useScenario, useUnfinished } from "../state/draft";
import { worker } from "../state/worker";
import { messages } from "./messages";
import { YamlEditor } from "./YamlEditor";

const LARGEST_SHOWN = 500_000;

interface Typed {
  text: string;
  /** The YAML that the typing began from. */
  base?: string;
}

export default function YamlDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { id } = useDraft();
  const scenario = useScenario();
  const [unfinished, changeUnfinished] = useUnfinished<Typed>("yaml");
  const { text: typed, base } = unfinished ?? {};

  const { files, ...rest } = scenario;
  const written = useQuery({
    queryKey: ["yaml", id],
    gcTime: 0,
    async queryFn() {
      const hidesFiles = JSON.stringify(files ?? {}).length > LARGEST_SHOWN;
      return { hidesFiles, text: await worker.askFiles((it) => it.writeDocument(hidesFiles ? rest : scenario)) };
    },
  }).data;

  const setTyped = (text: string | undefined): void =>
    changeUnfinished(() => (text === undefined ? undefined : { text, base: base ?? written?.text }));
  const apply = useMutation({
    mutationFn: (text: string) => worker.askFiles((it) => it.readScenario(text)),
    onSuccess(read) {
      setTyped(undefined);
      const next = written?.hidesFiles ? { ...read, files: { ...files, ...read.files } } : read;
      editDraft(id, { fields: fieldsBetween(scenario, next) });
      onClose();
    },
  });

  const footer = (
    <>
      <Button
        disabled={typed === undefined}
        onClick={() => {
          setTyped(undefined);
          apply.reset();
        }}
      >
        {t("revert")}
      </Button>
      <Button variant="primary" disabled={typed === undefined} onClick={() => apply.mutate(typed ?? "")}>
        {t("apply")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("yaml")} size="large" footer={footer} onClose={onClose}>
      {written && base !== undefined && base !== written.text && <Notice tone="harness">{t("yamlStale")}</Notice>}
      {written?.hidesFiles && <Notice>{t("yamlFiles")}</Notice>}
      {written && (
        <YamlEditor label={t("yaml")} value={typed ?? written.text} error={apply.error} onChange={setTyped} />
      )}
    </Dialog>
  );
}
