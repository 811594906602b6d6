// The latest test run at the cursor, and a way to run the tests by hand.

import { useMutation } from "@tanstack/react-query";
import { FlaskConical, Play } from "lucide-react";
import type { ReactNode } from "react";
import type { Tree } from "../../core/files";
import { latestAt } from "../../views/history";
import { Button } from "../controls/Button";
import { EmptyState } from "../controls/EmptyState";
import { Failure } from "../controls/Failure";
import { useMessages } from "../i18n/catalogue";
import { useOptionalMoment } from "../state/moment";
import { worker } from "../state/worker";
import { messages } from "./messages";
import { TestBadge, TestList } from "./TestList";
import { useWorkspace } from "./workspace";

export default function TestsTab(): ReactNode {
  const t = useMessages(messages);
  const moment = useOptionalMoment();
  const { tree, sandbox } = useWorkspace();
  const byHand = useMutation({
    mutationFn: ({ files }: Tree) => worker.ask((it) => it.runTests(Object.fromEntries(files), sandbox)),
  });

  const isOwn = byHand.variables === tree;
  const recorded = moment && latestAt(moment.view.tests, moment.cursor);
  const report = (isOwn ? byHand.data : undefined) ?? recorded?.report;
  const isStale = recorded && report === recorded.report && moment.view.treeAt(recorded.seq) !== tree;

  const button = (
    <Button size="small" icon={Play} disabled={byHand.isPending} onClick={() => byHand.mutate(tree)}>
      {t(byHand.isPending ? "running" : "runTests")}
    </Button>
  );
  const error = isOwn ? byHand.error : undefined;
  if (!report && !error)
    return (
      <EmptyState icon={FlaskConical} title={t("noTests")} action={button}>
        {t("noTestsHint")}
      </EmptyState>
    );

  return (
    <div className="flex flex-col gap-2 overflow-auto p-3 pt-2">
      <div className="flex flex-wrap items-center gap-2 text-muted">
        {report && <TestBadge report={report} />}
        {report && report.skipped > 0 && t("skipped", { count: report.skipped })}
        <span className="mr-auto">{isStale ? t("stale") : report !== recorded?.report && t("byHand")}</span>
        {button}
      </div>
      <Failure error={error} />
      {report && <TestList report={report} />}
    </div>
  );
}
