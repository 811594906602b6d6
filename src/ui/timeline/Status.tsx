// What the run is doing, and what it had spent by the cursor.

import { clsx } from "clsx";
import { use, type ReactNode } from "react";
import { costOf } from "../../core/connection";
import type { RunView } from "../../views/run-view";
import { standingOf, worstWarning } from "../../views/standing";
import { replyOf } from "../../views/turns";
import { dueSimulation } from "../../views/user-turns";
import { Badge } from "../controls/Badge";
import { PanelSlotContext } from "../controls/panel-slot";
import { StopBadge } from "../controls/StopBadge";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { usePending } from "../state/commands";
import { useMoment } from "../state/moment";
import { usePreferences } from "../state/preferences";
import { useRun, type OpenRun } from "../state/run";
import { messages } from "./messages";

const tones = { running: "model", paused: "neutral", waiting: "user", broken: "failed", watching: "harness" } as const;

export function Status(): ReactNode {
  const t = useMessages(messages);
  const { run, hasCrashed } = useRun();
  const { pending } = usePending();
  const state = hasCrashed ? "broken" : stateOf(run);
  const stop = run?.agent && state !== "stopped" ? undefined : run?.view.stop;
  const activity = pending === "pause" ? "pausing" : activityOf(run?.view);

  return (
    <div role="status" className="flex">
      {state === "stopped" || (stop && (state === "waiting" || state === "watching")) ? (
        <StopBadge
          reason={stop?.reason}
          warning={run && worstWarning(run.view)}
          standing={run && standingOf(run.view)}
        />
      ) : (
        <Badge tone={state && tones[state]}>{t(state === "running" ? activity : (state ?? "ready"))}</Badge>
      )}
    </div>
  );
}

/** An outside agent is taken to be at work until it has had an answer. */
function stateOf(run: OpenRun | undefined): OpenRun["state"] | undefined {
  if (run?.agent?.held.length) return "waiting";
  return run?.agent && !run.view.stop ? "running" : run?.state;
}

/** A run that is at work after its stop is with its simulated user or its checks. */
function activityOf(view: RunView | undefined): "running" | "simulating" | "checking" {
  if (!view?.stop || view.turns.waits.size > 0) return "running";
  return dueSimulation(view) ? "simulating" : "checking";
}

export function Figures(): ReactNode {
  const t = useMessages(messages);
  const formats = useFormats();
  const { view, cursor } = useMoment();
  const { collapsed } = use(PanelSlotContext);
  const prices = usePreferences(({ connection }) => connection.prices);

  const totals = view.totalsAt(cursor);
  const { limits } = view.settingsAt(cursor);
  const isLive = view.turns.turns.slice(-2).some((turn) => replyOf(turn)?.origin === "live");
  const cost = isLive ? costOf(totals, prices) : undefined;

  const { spent } = view.budgets.at(cursor);
  const budgets = [
    t("steps", { used: spent.steps, limit: limits.maxSteps }),
    t("calls", { used: spent.calls, limit: limits.maxToolCalls }),
  ];
  const parts = [
    ...(view.importedAt(cursor) ? [] : budgets),
    formats.tokens(totals.input + totals.output, totals.estimated),
    ...(cost === undefined ? [] : [t("cost", { cost: cost.toPrecision(2) })]),
  ];

  return <span className={clsx("tabular-nums", collapsed && "@max-5xl:hidden")}>{parts.join(" · ")}</span>;
}
