// What the user should know about the run as a whole.

import { lazy, Suspense, type ReactNode } from "react";
import { problem } from "../../client/problems";
import { OUTSIDE_AGENT } from "../../core/watching";
import { dependenciesOf } from "../../workspace/manifest";
import { AgentNotice, ForkHint } from "../agent/AgentNotice";
import { hrefOf } from "../app/route";
import { ServerQuestion } from "../connections/ServerQuestion";
import { Button } from "../controls/Button";
import { Notice, ProblemNotice } from "../controls/Notice";
import { useRefused } from "../controls/remembered";
import { useMessages } from "../i18n/catalogue";
import { realKinds } from "../setup/model-forms";
import { ShareButton } from "../share/buttons";
import { restartWorker, startRun } from "../state/commands";
import { useDraft, useScenario, useScenarioEdit } from "../state/draft";
import { dismissFailure, useFailure } from "../state/failure";
import { usePreferences } from "../state/preferences";
import { useQuery } from "../state/queries";
import { useRun, type OpenRun } from "../state/run";
import { worker } from "../state/worker";
import { messages } from "./messages";
import { ModelOffer } from "./ModelOffer";
import { ModelQuestion } from "./ModelQuestion";
import { ReviewOffer } from "./ReviewOffer";
import { UnusedPrompts } from "./UnusedPrompts";

const NoToolTemplate = lazy(() => import("../browser-model/NoToolTemplate"));

const LEAST_FOR_A_MODEL = 4000;

export default function RunNotices(): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const run = useRun((store) => store.run);
  const hasCrashed = useRun((store) => store.hasCrashed);
  const { failure } = useFailure();
  const draft = useDraft();
  const isInBrowser = usePreferences(({ model }) => model === "browser");

  const isForgetting = useRefused((stores) => Object.values(stores).some(Boolean));
  const unsaved = run?.unsaved ?? draft.unsaved;
  const { files = {}, sandbox } = draft.scenario ?? {};
  const packages = dependenciesOf({ files: new Map([["package.json", files["package.json"] ?? ""]]) });
  const dismiss = (
    <Button size="small" onClick={dismissFailure}>
      {t("dismiss")}
    </Button>
  );

  return (
    <div className="flex shrink-0 flex-col gap-1.5 border-b p-2 empty:hidden">
      {hasCrashed && (
        <ProblemNotice
          problem={problem("worker_crashed")}
          action={
            <Button size="small" onClick={restartWorker}>
              {t("restart")}
            </Button>
          }
        />
      )}
      {failure && !hasCrashed && <ProblemNotice problem={failure} action={dismiss} />}
      {run?.problem && <ProblemNotice problem={run.problem} />}
      {unsaved && <ProblemNotice problem={unsaved} action={<ShareButton asDownload />} />}
      {!unsaved && isForgetting && <Notice tone="harness">{t("forgetting")}</Notice>}
      <ModelQuestion />
      <ServerQuestion />
      {isInBrowser && (!run || run.view.stop?.problem?.code === "model_no_tool_template") && (
        <Suspense>
          <NoToolTemplate />
        </Suspense>
      )}
      {!run && <TightBudget />}
      {run && <SandboxFailure run={run} />}
      {run && <Provenance run={run} />}
      {run?.view.adoption && run.view.start.imported?.format === OUTSIDE_AGENT && <ForkHint />}
      {run?.state === "stopped" && <ReviewOffer view={run.view} />}
      {run?.state === "stopped" && <UnusedPrompts key={run.view.last} view={run.view} />}

      {!run && sandbox !== "webcontainer" && !draft.scenario?.packages && Object.keys(packages).length > 0 && (
        <Notice
          tone="harness"
          action={
            <Button size="small" onClick={() => editScenario({ sandbox: "webcontainer" })}>
              {t("useContainer")}
            </Button>
          }
        >
          {t("needsContainer")}
        </Notice>
      )}
    </div>
  );
}

/** An example's budget is small so that trimming can be seen. A real model needs more. */
function TightBudget(): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const isReal = usePreferences((preferences) => realKinds(preferences).includes(preferences.model));
  const { contextTokens = Infinity, ...limits } = useScenario().limits ?? {};
  if (!isReal || contextTokens >= LEAST_FOR_A_MODEL) return null;

  const lift = (
    <Button size="small" onClick={() => editScenario({ limits })}>
      {t("liftBudget")}
    </Button>
  );
  return (
    <Notice tone="harness" action={lift}>
      {t("tightBudget", { count: contextTokens })}
    </Notice>
  );
}

function Provenance({ run }: { run: OpenRun }): ReactNode {
  const { info, view, state } = run;
  const t = useMessages(messages);
  const isScripted = usePreferences(({ model }) => model === "scripted");
  const imported = view.importedAt(view.last);
  const hasParent = useIsStored(info.parent?.id);

  if (state === "watching") return <Notice tone="harness">{t("watching")}</Notice>;
  if (imported?.format === OUTSIDE_AGENT) return <AgentNotice run={run} />;
  if (imported) {
    const parts = imported.lacks.map((each) => t(each)).join(", ");
    return <Notice>{`${t("importedFrom", imported)} ${parts && t("lacks", { parts })}`}</Notice>;
  }
  if (!info.parent) return null;

  const edit = view.turns.turns.findLast(({ ending, calls }) =>
    [ending, ...calls.map(({ finished }) => finished)].some((each) => each && "edited" in each),
  );
  const next =
    view.turns.turns.find(({ seq }) => seq > (edit?.seq ?? info.parent?.seq ?? 0)) ?? view.turns.turns.at(-1);

  return (
    <Notice title={t("forked")} action={isScripted && next && <ModelOffer seq={next.seq} />}>
      {isScripted && `${t(view.start.scenario.rules?.length ? "forkRuled" : "forkScripted")} `}
      {hasParent && (
        <a className="link" href={hrefOf({ screen: "runs", path: ["compare", info.parent.id, info.id] })}>
          {t("compareParent")}
        </a>
      )}
      {hasParent === false && t("parentDeleted")}
    </Notice>
  );
}

/** Asked again when the user comes back to this tab, since another may have deleted the run. */
function useIsStored(id: string | undefined): boolean | undefined {
  return useQuery({
    queryKey: ["stored", id],
    queryFn: () => worker.ask((it) => it.hasRun(id ?? "")),
    enabled: id !== undefined,
    gcTime: 0,
    refetchOnWindowFocus: true,
  }).data;
}

/** Shown for as long as the run is open, since every later call would fail the same way. */
function SandboxFailure({ run: { view } }: { run: OpenRun }): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();

  const causes =
    view.start.sandbox === "webcontainer"
      ? view.errors.map((event) => (event.type === "tool.finished" ? event.problem : undefined))
      : [];
  const cause = causes.find((each) => each && /^container_(boot|not_isolated|unsupported)/.test(each.code));
  if (!cause) return null;

  function runEmbedded(): void {
    editScenario({ sandbox: undefined });
    startRun();
  }

  return (
    <ProblemNotice
      problem={cause}
      action={
        <Button size="small" onClick={runEmbedded}>
          {t("useEmbedded")}
        </Button>
      }
    />
  );
}
