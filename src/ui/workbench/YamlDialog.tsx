// The whole scenario as YAML, with the comments that it was last given. Text that has a mistake is kept, even over a reload.

import type { ReactNode } from "react";
import { editBetween } from "../../workspace/draft";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { editDraft, useDraft, useScenario, useUnfinished } from "../state/draft";
import { useMutation, useQuery } from "../state/queries";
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
  const { id, yaml = "" } = useDraft();
  const scenario = useScenario();
  const [unfinished, setUnfinished] = useUnfinished<Typed>("yaml");
  const { text: typed, base } = unfinished ?? {};

  const written = useQuery({
    queryKey: ["yaml", id],
    gcTime: 0,
    async queryFn() {
      const hidesFiles = JSON.stringify(scenario.files ?? {}).length > LARGEST_SHOWN;
      // The field stays, empty, to hold the comments that were on it.
      const shown = hidesFiles ? { ...scenario, files: {} } : scenario;

      return { from: scenario, hidesFiles, text: await worker.askFiles((it) => it.rewriteDocument(yaml, shown)) };
    },
  }).data;

  const setTyped = (text: string | undefined): void =>
    setUnfinished(() => (text === undefined ? undefined : { text, base: base ?? written?.text }));
  const apply = useMutation({
    mutationFn: (text: string) => worker.askFiles((it) => it.readWrittenScenario(text)),
    onSuccess({ scenario: read, yaml: applied }) {
      const { from = scenario, hidesFiles } = written ?? {};
      const whole = hidesFiles ? { ...read, files: { ...from.files, ...read.files } } : read;

      editDraft(id, { ...editBetween(from, whole), yaml: applied });
      setTyped(undefined);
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
