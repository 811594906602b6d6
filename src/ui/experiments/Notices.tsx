// What the user should know before trusting or running the experiment, each with what to do about it.

import { X } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { problemOf, type Problem } from "../../core/problem";
import { choiceFor } from "../../models/kinds";
import Activity from "../browser-model/Activity";
import { OnlyReact } from "../browser-model/OnlyReact";
import { KeyDialog } from "../connections/KeyDialog";
import { Button, IconButton } from "../controls/Button";
import { Notice, ProblemNotice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { needsJudge } from "../state/run-model";
import { worker } from "../state/worker";
import { UndoNotice } from "../workbench/UndoNotice";
import { showDialog } from "./dialogs/open";
import { messages } from "./messages";
import { useBench } from "./state/bench";
import { dismissTableNotice, useTableNotices } from "./state/case-files";
import { useDocuments } from "./state/documents";
import { hasFilledCase } from "./state/edits";
import { dismissSitting, isAsPlanned, isCapped, startExperiment, useSittings } from "./state/running";
import { dismissUndo, undo, useUndo } from "./state/undo";

/** Long enough that a name which is half typed is not called unknown. */
const REVIEW_AFTER_MS = 600;

export function Notices(): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { id, casesFile, experiment } = bench.stored;
  const unsaved = useDocuments((all) => all[id]?.unsaved);
  const table = useTableNotices();

  const toExport = <Action text={t("export")} onClick={() => showDialog({ name: "export" })} />;
  const awaitsFile = casesFile !== undefined && experiment.cases?.length === 0;

  return (
    <div className="flex max-h-48 shrink-0 flex-col gap-1.5 overflow-y-auto empty:hidden">
      {unsaved && <ProblemNotice problem={unsaved} action={toExport} />}
      {bench.lacksScenario && (
        <Notice
          role="alert"
          tone="failed"
          action={<Action text={t("chooseScenarios")} onClick={() => showDialog({ name: "scenarios" })} />}
        >
          {t("scenarioGone")}
        </Notice>
      )}
      {awaitsFile && (
        <Notice tone="harness" action={<Action text={t("chooseFile")} onClick={() => showDialog({ name: "cases" })} />}>
          {t("awaitsFile", { name: casesFile })}
        </Notice>
      )}
      {!bench.lacksScenario && !awaitsFile && <Review />}
      <Stoppage known={unsaved} />
      {table.id === id &&
        table.notices.map((notice, index) => (
          <ProblemNotice
            key={index}
            role={undefined}
            tone="harness"
            problem={notice}
            action={<Dismiss onClick={() => dismissTableNotice(index)} />}
          />
        ))}
      {isCapped(bench) && (
        <Notice tone="harness" action={<Action text={t("raiseCap")} onClick={() => showDialog({ name: "options" })} />}>
          {t("capped")}
        </Notice>
      )}
      <AboutModels />
      <Removed />
    </div>
  );
}

/** What would keep the experiment from running, found as it is edited, or else what its last start met. */
function Review(): ReactNode {
  const bench = useBench();
  const { stored, experiment, scenarios, connections } = bench;
  const sitting = useSittings((all) => all[stored.id]);
  const [review, setReview] = useState<{ fault?: Problem; warnings?: Problem[] }>({});

  useEffect(() => {
    let isLatest = true;
    const show = (found: typeof review): void => void (isLatest && setReview(found));
    const timer = setTimeout(() => {
      worker
        .ask((it) => it.reviewExperiment({ experiment, scenarios, connections }))
        .then(
          (warnings) => show({ warnings }),
          (error: unknown) => show({ fault: problemOf(error) }),
        );
    }, REVIEW_AFTER_MS);

    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [experiment, scenarios, connections]);

  if (sitting?.fault && isAsPlanned(sitting, bench)) return <ProblemNotice problem={problemOf(sitting.fault)} />;
  // An experiment that has only just been begun is not at fault for being empty.
  if (experiment.cases && !hasFilledCase(experiment)) return null;
  if (review.fault) return <ProblemNotice problem={review.fault} />;

  return review.warnings?.map((warning, index) => (
    <ProblemNotice key={index} role={undefined} tone="harness" problem={warning} />
  ));
}

/** Why the runs stopped before they were done, unless that is `known` already. */
function Stoppage({ known }: { known: Problem | undefined }): ReactNode {
  const bench = useBench();
  const { id } = bench.stored;
  const { failure, needsKey } = useSittings((all) => all[id]) ?? {};
  const dismiss = (): void => dismissSitting(id);

  if (failure && problemOf(failure).code !== known?.code)
    return <ProblemNotice problem={problemOf(failure)} action={<Dismiss onClick={dismiss} />} />;
  return (
    needsKey && (
      <KeyDialog
        {...needsKey}
        connection={needsKey.connection}
        onDone={() => startExperiment(bench)}
        onClose={dismiss}
      />
    )
  );
}

function AboutModels(): ReactNode {
  const t = useMessages(messages);
  const { stored, experiment, scenarios, connections, isRunning } = useBench();
  const choices = experiment.variants.map((variant) => choiceFor(connections, variant));

  const isScripted = choices.some((choice) => choice?.kind === "scripted");
  const isInBrowser = choices.some((choice) => choice?.kind === "browser");
  const judge = experiment.judge ?? (scenarios.some(needsJudge) ? {} : undefined);
  const others = [judge, experiment.user, ...experiment.variants.map(({ planner = experiment.planner }) => planner)];
  const isAsked = isInBrowser || others.some((seat) => seat && choiceFor(connections, seat)?.kind === "browser");
  const about =
    stored.id === "example" ? "example" : scenarios.some(({ rules }) => rules?.length) ? "ruled" : "scripted";

  return (
    <>
      {isScripted && <p className="px-1.75 text-muted">{t(about)}</p>}
      {isInBrowser && scenarios.some(({ tools }) => tools?.length !== 0) && <OnlyReact />}
      {isAsked && isRunning && <Activity isAtWork className="px-1.75" />}
    </>
  );
}

function Removed(): ReactNode {
  const t = useMessages(messages);
  const { stored } = useBench();
  const { pile } = useUndo();
  const [latest] = pile;
  if (latest?.id !== stored.id) return null;

  return (
    <div className="flex items-center gap-2 px-1.75 py-0.5">
      <UndoNotice key={`${latest.what} ${pile.length}`} takesFocus={latest.what !== "replacedCases"} onUndo={undo}>
        {t(latest.what)}
      </UndoNotice>
      <Dismiss onClick={dismissUndo} />
    </div>
  );
}

function Action({ text, onClick }: { text: string; onClick: () => void }): ReactNode {
  return (
    <Button size="small" onClick={onClick}>
      {text}
    </Button>
  );
}

function Dismiss({ onClick }: { onClick: () => void }): ReactNode {
  const t = useMessages(messages);
  return <IconButton icon={X} label={t("dismiss")} onClick={onClick} />;
}
