// The latest test run at the cursor, and a way to run the tests by hand.

import { FlaskConical, Play } from "lucide-react";
import type { ReactNode } from "react";
import { latestAt } from "../../journal/dated";
import { changesBetween } from "../../workspace/tree";
import { Button } from "../controls/Button";
import { EmptyState } from "../controls/EmptyState";
import { ProblemNotice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useOptionalMoment } from "../state/moment";
import { messages } from "./messages";
import { runOwnTests, useOwnTests } from "./own-tests";
import { TestBadge, TestList } from "./TestList";
import { useWorkspace } from "./workspace";

export default function TestsTab(): ReactNode {
  const t = useMessages(messages);
  const moment = useOptionalMoment();
  const workspace = useWorkspace();
  const { latest, isRunning } = useOwnTests();
  const recorded = moment && latestAt(moment.view.tests, moment.cursor);

  // The user's own result stands for the files that it ran on, and for others only where the agent has none.
  const isHere = latest?.workspace.id === workspace.id && latest.workspace.sandbox === workspace.sandbox;
  const hasSamePackages = latest?.workspace.packages?.id === workspace.packages?.id;
  const isCurrent = isHere && hasSamePackages && changesBetween(latest.workspace.tree, workspace.tree).length === 0;
  const own = isCurrent || (isHere && !recorded) ? latest : undefined;

  const report = own ? own.report : recorded?.report;
  const isStale = own ? !isCurrent : recorded && moment.view.treeAt(recorded.seq) !== workspace.tree;

  const button = (
    <Button size="small" icon={Play} disabled={isRunning} onClick={() => void runOwnTests(workspace)}>
      {t(isRunning ? "running" : "runTests")}
    </Button>
  );
  if (!report && !own)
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
        <span className="mr-auto">{isStale ? t("stale") : own && t("byHand")}</span>
        {button}
      </div>
      {own?.failure && <ProblemNotice problem={own.failure} />}
      {report && <TestList report={report} />}
    </div>
  );
}
