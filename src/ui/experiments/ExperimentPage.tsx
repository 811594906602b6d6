// One experiment: its queue, and its results so far.

import { Pause, Play, Square } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { StoredExperiment } from "../../client/worker";
import type { TrialResult } from "../../core/experiment";
import { SCRIPTED, trialCount } from "../../core/trials";
import { navigate } from "../app/router";
import Activity from "../browser-model/Activity";
import { AskDialog } from "../controls/AskDialog";
import { Button } from "../controls/Button";
import { download } from "../controls/download";
import { Failure } from "../controls/Failure";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { useTerms } from "../i18n/terms";
import { ModelPicker } from "../setup/ModelPicker";
import { usePreferences } from "../state/preferences";
import { useQuery } from "../state/queries";
import { worker } from "../state/worker";
import { messages } from "./messages";
import { planExperiment } from "./plan";
import { Results } from "./Results";
import { runExperiment, useModelName, useSittings } from "./running";
import { Unjudged } from "./Unjudged";

const REFRESH_MS = 400;

export function ExperimentPage({ id }: { id: string }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const [deletes, setDeletes] = useState(false);
  const sitting = useSittings((all) => all[id]);

  const { data, error } = useQuery({
    queryKey: ["experiment", id, sitting?.since],
    queryFn: () => worker.ask(async (it) => it.loadExperiment(id)),
    refetchInterval: ({ state }) => (state.data?.isRunning ? REFRESH_MS : false),
    placeholderData: (previous) => previous,
    gcTime: 0,
  });

  if (!data) return data === null ? <Notice>{t("missing")}</Notice> : <Failure error={error} />;
  const { experiment, trials, isRunning } = data;

  async function saveCsv(): Promise<void> {
    download("results.csv", await worker.askFiles((it) => it.resultsCsv(experiment, trials)));
  }

  async function remove(): Promise<void> {
    await worker.ask((it) => it.deleteExperiment(id));
    navigate({ screen: "experiments" });
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="mr-auto text-xl font-bold wrap-anywhere">{experiment.title || t("untitled")}</h2>
        <Button
          onClick={() => {
            planExperiment(experiment);
            navigate({ screen: "experiments", path: ["new"] });
          }}
        >
          {t("edit")}
        </Button>
        <Button onClick={() => void saveCsv()}>{t("csv")}</Button>
        <Button disabled={isRunning} onClick={() => setDeletes(true)}>
          {terms("delete")}
        </Button>
      </div>

      <Queue {...data} />
      <Failure error={sitting?.error} />
      {data.model === SCRIPTED && <Notice>{t("scripted")}</Notice>}
      <Unjudged experiment={experiment} />
      <Results experiment={experiment} trials={trials} model={data.model} />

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
    </>
  );
}

function Queue({
  id,
  experiment,
  model,
  trials,
  isRunning,
}: StoredExperiment & { trials: TrialResult[]; isRunning: boolean }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const formats = useFormats();
  const sitting = useSittings((all) => all[id]);
  const isSameModel = useModelName() === model;
  const isInBrowser = usePreferences((preferences) => preferences.model === "browser");

  const done = trials.length;
  const total = trialCount(experiment);
  const unreached = trials.filter(({ outcome }) => outcome === "unreached").length;
  const spent = trials.reduce((sum, { tokens }) => sum + tokens, 0);
  const isCapped = done < total && spent >= (experiment.tokenCap ?? Infinity);
  const pace =
    sitting && done > sitting.doneBefore ? (Date.now() - sitting.since) / (done - sitting.doneBefore) : undefined;

  const parts = [
    t("progress", { done, total }),
    model,
    formats.tokens(
      spent,
      trials.some(({ estimated }) => estimated),
    ),
    isRunning && pace && t("timeLeft", { time: formats.duration(pace * (total - done)) }),
  ];
  const retry = (
    <Button size="small" disabled={isRunning || !isSameModel} onClick={() => runExperiment(id, done, true)}>
      {t("retry", { count: unreached })}
    </Button>
  );

  return (
    <>
      <div className="flex min-h-12 flex-wrap items-center gap-x-3 gap-y-1 rounded-panel border bg-panel px-3 py-2">
        <progress aria-label={t("progress", { done, total })} className="min-w-32 flex-1" value={done} max={total} />
        <span role="status" className="text-muted tabular-nums">
          {parts.filter(Boolean).join(" · ")}
        </span>
        {isRunning && (
          <Button icon={Pause} onClick={() => void worker.ask((it) => it.pauseExperiment(id))}>
            {t("pause")}
          </Button>
        )}
        {isRunning && (
          <Button icon={Square} onClick={() => void worker.ask((it) => it.cancelExperiment(id))}>
            {terms("cancel")}
          </Button>
        )}
        {!isRunning && done < total && !isCapped && (
          <Button variant="primary" icon={Play} disabled={!isSameModel} onClick={() => runExperiment(id, done)}>
            {t("resume")}
          </Button>
        )}
      </div>

      {isRunning && isInBrowser && <Activity isAtWork className="px-3" />}
      {isCapped && <Notice tone="harness">{t("capped")}</Notice>}
      {unreached > 0 && (
        <Notice tone="harness" action={retry}>
          {t("unreached", { count: unreached })}
        </Notice>
      )}
      {!isRunning && !isCapped && (done < total || unreached > 0) && (
        <div className="flex max-w-sm flex-col gap-2">
          {!isSameModel && <Notice tone="harness">{t("otherModel", { model })}</Notice>}
          <ModelPicker unattended />
        </div>
      )}
    </>
  );
}
