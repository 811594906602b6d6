// Shows exactly what will be shared, hides likely secrets, and gives it as a link or a file.

import { useState, type ReactNode } from "react";
import type { ExportName } from "../../formats/exports/list";
import { navigate } from "../app/router";
import { Button } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { Code } from "../controls/Code";
import { Dialog } from "../controls/Dialog";
import { download } from "../controls/download";
import { Failure } from "../controls/Failure";
import { Field } from "../controls/Field";
import { Notice } from "../controls/Notice";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { addScenario, useDraft, useScenario } from "../state/draft";
import { useMutation, useQuery } from "../state/queries";
import { useRun } from "../state/run";
import { worker } from "../state/worker";
import { messages } from "./messages";
import { PackagesApart } from "./project/PackagesApart";
import { PublicLink } from "./PublicLink";

type Form = ExportName | "draft";

const RUN_FORMS = ["run", "scenario", "markdown", "openai", "otlp"] as const;
const LINKABLE: Form[] = ["run", "scenario", "draft"];
/** Beyond this, no text packs small enough for a link. */
const LARGEST_PACKED = 2_000_000;

export default function ShareDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();
  const scenario = useScenario();
  const { yaml } = useDraft();
  const { run, pinned } = useRun();
  const id = run?.info.id ?? "";
  const [form, setForm] = useState<Form>(run ? "run" : "draft");
  const [hides, setHides] = useState(true);

  const { data, error } = useQuery({
    queryKey: ["share", id, form, hides, pinned],
    gcTime: 0,
    queryFn: () =>
      worker.askFiles(async (it) => {
        const shared = await (form === "draft"
          ? it.shareScenario({ scenario, yaml }, hides)
          : it.shareRun(id, form, hides, pinned));
        const link = !LINKABLE.includes(form)
          ? undefined
          : shared.text.length > LARGEST_PACKED
            ? shared.text
            : await it.packLink(shared.text);
        return { ...shared, link };
      }),
  });

  const save = useMutation({
    // It stays in this browser, so nothing is hidden.
    mutationFn: () => worker.askFiles(async (it) => it.readScenario((await it.shareRun(id, "scenario", false)).text)),
    onSuccess: (read) => {
      navigate({ screen: "playground", path: [addScenario(read)] });
      onClose();
    },
  });

  const forms = [...(run ? RUN_FORMS : []), "draft" as const].map((value) => ({ value, label: t(value) }));

  const footer = data && (
    <>
      {form === "scenario" && <Button onClick={() => save.mutate()}>{t("saveScenario")}</Button>}
      <Button variant="primary" onClick={() => download(data.fileName, data.text)}>
        {t("download")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("share")} footer={footer} onClose={onClose}>
      <Field label={t("what")}>
        <Select value={form} options={forms} onChange={setForm} />
      </Field>
      <Failure error={error ?? save.error} />

      {data && (
        <>
          {data.omissions.length > 0 && (
            <Notice tone="harness" title={t("omitted")}>
              {data.omissions.map(problemText).join(" ")}
            </Notice>
          )}
          {data.packages && <PackagesApart packages={data.packages} />}
          {data.secrets.length === 0 ? (
            <p className="text-muted">{t("noSecrets")}</p>
          ) : (
            <Checkbox checked={hides} onChange={setHides}>
              {t("secrets", {
                count: data.secrets.length,
                list: data.secrets
                  .slice(0, 8)
                  .map((secret) => `${secret.slice(0, 6)}…`)
                  .join(", "),
              })}
            </Checkbox>
          )}
          {data.link && (
            <PublicLink
              destination={{ screen: "open", params: { at: form === "run" ? pinned : undefined, data: data.link } }}
            />
          )}
          <section aria-label={t("preview")} className="max-h-64 shrink-0 overflow-auto">
            <Code text={data.text} lines={14} />
          </section>
        </>
      )}
    </Dialog>
  );
}
