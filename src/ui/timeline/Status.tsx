// What the run is doing, and what it had spent by the cursor.

import { clsx } from "clsx";
import { use, useMemo, type ReactNode } from "react";
import { costOf } from "../../core/connection";
import type { RunView } from "../../views/run-view";
import { outcomeOf } from "../../views/standing";
import { dueSimulation } from "../../views/user-turns";
import { Badge } from "../controls/Badge";
import { PanelSlotContext } from "../controls/panel-slot";
import { StopBadge } from "../controls/StopBadge";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { usePending } from "../state/commands";
import { useGlimpse } from "../state/moment";
import { usePreferences } from "../state/preferences";
import { useRun, type OpenRun } from "../state/run";
import { messages } from "./messages";

const tones = { running: "model", paused: "neutral", waiting: "user", broken: "failed", watching: "harness" } as const;

export function Status(): ReactNode {
  const t = useMessages(messages);
  const { run, cover, hasCrashed } = useRun();
  const { pending } = usePending();
  const state = hasCrashed ? "broken" : stateOf(run);
  const stop = run?.agent && state !== "stopped" ? undefined : run?.view.stop;
  const activity = pending === "pause" ? "pausing" : activityOf(run?.view);

  return (
    <div role="status" aria-busy={pending === "start" || pending === "fork"} className="flex">
      {cover || state === "stopped" || (stop && (state === "waiting" || state === "watching")) ? (
        <OutcomeBadge />
      ) : (
        <Badge tone={state && tones[state]}>{t(state === "running" ? activity : (state ?? "ready"))}</Badge>
      )}
    </div>
  );
}

function OutcomeBadge(): ReactNode {
  const { run, cover } = useRun();
  // It takes a pass over the whole run, which a move of the cursor must not repeat.
  const outcome = useMemo(() => (run ? outcomeOf(run.view) : cover?.view.cover.outcome), [run, cover]);

  return outcome && <StopBadge {...outcome} />;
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
  const { view, cursor } = useGlimpse();
  const { collapsed } = use(PanelSlotContext);
  const prices = usePreferences(({ connection }) => connection.prices);

  const { totals, budget, isLive } = view.figuresAt(cursor);
  const cost = isLive ? costOf(totals, prices) : undefined;

  const parts = [
    budget && t("steps", { used: budget.spent.steps, limit: budget.limits.maxSteps }),
    budget && t("calls", { used: budget.spent.calls, limit: budget.limits.maxToolCalls }),
    formats.tokens(totals.input + totals.output, totals.estimated),
    cost !== undefined && t("cost", { cost: cost.toPrecision(2) }),
  ];

  return (
    <span className={clsx("tabular-nums", collapsed && "@max-5xl:hidden")}>{parts.filter(Boolean).join(" · ")}</span>
  );
}
