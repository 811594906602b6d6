// A test run as a list of tests, failures first. A failure links to its line.

import { Check, Minus, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import type { TestCase, TestReport } from "../../core/sandbox";
import { subjectsOf } from "../../core/test-text";
import { showFile } from "../context/tab";
import { Badge } from "../controls/Badge";
import { Code } from "../controls/Code";
import { Folded } from "../controls/Folded";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { useOptionalMoment } from "../state/moment";
import { messages } from "./messages";

const MOST_TESTS = 200;

const looks = {
  failed: { icon: X, colour: "text-failed" },
  passed: { icon: Check, colour: "text-passed" },
  skipped: { icon: Minus, colour: "text-muted" },
};

export function TestBadge({ report }: { report: TestReport }): ReactNode {
  const { ok, passed, failed, exitCode, warnings } = report;
  const t = useMessages(messages);
  const failure = failed > 0 ? t("failed", { failed, total: passed + failed }) : t("notPassed");
  const text =
    exitCode === undefined ? (ok ? t("passed", { count: passed }) : failure) : t("exitStatus", { status: exitCode });

  if (ok && warnings.length > 0) {
    const doubted = t("withWarnings", { verdict: text, subjects: subjectsOf(warnings).join("; ") });
    return (
      <Badge tone="harness" icon={TriangleAlert} title={doubted} className="min-w-0 shrink!">
        {doubted}
      </Badge>
    );
  }

  return (
    <Badge tone={ok ? "passed" : "failed"} icon={ok ? Check : X}>
      {text}
    </Badge>
  );
}

export function TestList({ report, onlyFailures }: { report: TestReport; onlyFailures?: boolean }): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();

  const statuses = onlyFailures && !report.ok ? ["failed"] : Object.keys(looks);
  const tests = statuses.flatMap((status) => report.tests.filter((test) => test.status === status));
  const most = onlyFailures ? 10 : MOST_TESTS;

  return (
    <div className="flex flex-col gap-1">
      {report.errors.map(({ problem, ...place }, index) => (
        <Notice key={index} tone="failed" action={<Place {...place} />}>
          {problemText(problem)}
        </Notice>
      ))}
      {report.warnings.map((warning, index) => (
        <Notice key={index} tone="harness">
          {problemText(warning)}
        </Notice>
      ))}

      <ul className="flex flex-col">
        {tests.slice(0, most).map((test, index) => (
          <TestRow key={index} test={test} />
        ))}
      </ul>
      {tests.length > most && <p className="px-1 text-muted">{t("more", { count: tests.length - most })}</p>}
      {report.output.trim() && <Code text={report.output} lines={6} />}
    </div>
  );
}

function TestRow({ test: { name, status, failure } }: { test: TestCase }): ReactNode {
  const t = useMessages(messages);
  const { icon: Icon, colour } = looks[status];

  return (
    <li className="flex gap-1.5 px-1">
      <Icon role="img" aria-label={status} className={`mt-1.25 size-3.5 shrink-0 ${colour}`} strokeWidth={2.75} />
      <div className="min-w-0 flex-1">
        <div className="flex min-h-6 flex-wrap items-center justify-between gap-x-2 wrap-anywhere">
          {name}
          <Place {...failure} />
        </div>
        {failure && (
          <div className="font-mono text-xs text-muted">
            <Folded
              lines={6}
              text={
                failure.expected === undefined
                  ? failure.message
                  : `${t("expected")} ${failure.expected}\n${t("actual")} ${failure.actual}`
              }
            />
          </div>
        )}
      </div>
    </li>
  );
}

function Place({ file, line }: { file?: string; line?: number }): ReactNode {
  const moment = useOptionalMoment();
  if (!file) return null;

  // A run that can only be looked at, as in a lesson, has no Files tab to lead to.
  const place = line ? `${file}:${line}` : file;
  if (moment && !moment.run) return <span className="font-mono text-xs text-muted">{place}</span>;

  return (
    <button type="button" className="link min-h-6 font-mono text-xs" onClick={() => showFile(file, line)}>
      {place}
    </button>
  );
}
