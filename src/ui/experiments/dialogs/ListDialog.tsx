// Every experiment in this browser, the examples, and a new one.

import { Copy, Plus, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Experiment } from "../../../core/experiment";
import { rowCount } from "../../../core/trials";
import { EXAMPLE_EXPERIMENTS } from "../../../scenarios/example-experiment";
import { hrefOf } from "../../app/route";
import { navigate } from "../../app/router";
import { AskDialog } from "../../controls/AskDialog";
import { Button } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import { Failure } from "../../controls/Failure";
import { useMessages } from "../../i18n/catalogue";
import { locales, useLanguage } from "../../i18n/language";
import { useTerms } from "../../i18n/terms";
import { useQuery } from "../../state/queries";
import { worker } from "../../state/worker";
import { useBench } from "../state/bench";
import { addExperiment, deleteExperiment } from "../state/documents";
import { blankExperiment } from "../state/starts";
import { messages } from "./messages";
import { closeDialog } from "./open";

const open = (id?: string): void => navigate({ screen: "experiments", path: id ? [id] : [] });

export function ListDialog(): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const locale = locales[useLanguage()];
  const { stored, experiment, isRunning } = useBench();
  const [deletes, setDeletes] = useState(false);
  const { data: saved = [], error } = useQuery({
    queryKey: ["experiments"],
    queryFn: () => worker.ask((it) => it.listExperiments()),
    gcTime: 0,
  });

  const examples = Object.entries(EXAMPLE_EXPERIMENTS).filter(([id]) => !saved.some((each) => each.id === id));

  function copy(): void {
    const { casesFile, adjustments, versions } = stored;
    const title = t("copyOf", { title: experiment.title ?? t("untitled") });
    open(addExperiment({ ...experiment, title }, { casesFile, adjustments, versions }));
  }

  async function remove(): Promise<void> {
    await deleteExperiment(stored.id);
    open();
  }

  const footer = (
    <>
      <Button icon={Trash2} disabled={isRunning} onClick={() => setDeletes(true)}>
        {t("deleteThis")}
      </Button>
      <Button icon={Copy} className="mr-auto" onClick={copy}>
        {t("copyThis")}
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => open(blankExperiment())}>
        {t("newExperiment")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("experiments")} footer={footer} onClose={closeDialog}>
      <Failure error={error} />
      {saved.map(({ id, date, experiment: each, model }) => (
        <Entry key={id} id={id} experiment={each} details={[model, new Date(date).toLocaleString(locale)]} />
      ))}
      {examples.map(([id, each]) => (
        <Entry key={id} id={id} experiment={each} details={[t("example")]} />
      ))}

      {deletes && (
        <AskDialog
          title={t("deleteTitle")}
          action={terms("delete")}
          onConfirm={remove}
          onClose={() => setDeletes(false)}
        >
          {t("deleteHint")}
        </AskDialog>
      )}
    </Dialog>
  );
}

function Entry({ id, experiment, details }: { id: string; experiment: Experiment; details: string[] }): ReactNode {
  const t = useMessages(messages);
  const { stored } = useBench();
  const size = [
    t("variantCount", { count: experiment.variants.length }),
    t("rowCount", { count: rowCount(experiment) }),
  ];

  return (
    <a
      href={hrefOf({ screen: "experiments", path: [id] })}
      aria-current={id === stored.id ? "page" : undefined}
      className="rounded-control border px-3 py-2 wrap-anywhere hover:border-model aria-[current]:bg-selected"
      onClick={closeDialog}
    >
      <span className="block font-semibold">{experiment.title || t("untitled")}</span>
      <span className="text-muted">{[...size, ...details].filter(Boolean).join(" · ")}</span>
    </a>
  );
}
