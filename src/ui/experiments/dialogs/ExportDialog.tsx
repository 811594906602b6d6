// Takes the experiment out as a file for the command line, and its results as a table.

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../controls/Button";
import { Code } from "../../controls/Code";
import { Dialog } from "../../controls/Dialog";
import { download } from "../../controls/download";
import { Failure } from "../../controls/Failure";
import { Notice } from "../../controls/Notice";
import { useMessages } from "../../i18n/catalogue";
import { useMutation } from "../../state/queries";
import { worker } from "../../state/worker";
import { useBench } from "../state/bench";
import { commandFor, EXPORTED_NAME, losesSettings, standalone } from "../state/export";
import { messages } from "./messages";
import { closeDialog } from "./open";

export function ExportDialog(): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { counted, columns } = bench.board;

  const { mutate, error } = useMutation({
    async mutationFn(form: "file" | "csv") {
      const experiment = standalone(bench);
      if (form === "file") download(EXPORTED_NAME, await worker.askFiles((it) => it.writeDocument(experiment)));
      else download("results.csv", await worker.askFiles((it) => it.resultsCsv(experiment, counted)));
    },
  });

  return (
    <Dialog title={t("export")} onClose={closeDialog}>
      <Offer title={t("asFile")} hint={t("asFileHint")}>
        <Button variant="primary" icon={Download} disabled={bench.lacksScenario} onClick={() => mutate("file")}>
          {t("downloadFile")}
        </Button>
      </Offer>
      <Code text={commandFor(bench)} />
      {losesSettings(bench) && <Notice tone="harness">{t("losesSettings")}</Notice>}

      <hr />
      <Offer
        title={t("asCsv")}
        hint={t(columns.some(({ countsEarlier }) => countsEarlier) ? "csvIsEarlier" : "asCsvHint")}
      >
        <Button icon={Download} disabled={counted.length === 0} onClick={() => mutate("csv")}>
          {t("downloadCsv")}
        </Button>
      </Offer>
      <Failure error={error} />
    </Dialog>
  );
}

function Offer({ title, hint, children }: { title: string; hint: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-3">
      <div className="min-w-0 grow basis-64">
        <h3 className="font-semibold">{title}</h3>
        <p className="text-muted">{hint}</p>
      </div>
      {children}
    </div>
  );
}
