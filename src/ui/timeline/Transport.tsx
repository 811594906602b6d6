// Run, pause, step, replay and cancel, by button and by key.

import { ChevronLeft, ChevronRight, CircleDot, History, Pause, Play, Square, X } from "lucide-react";
import { lazy, Suspense, useState, type ReactNode } from "react";
import { useKey } from "../app/keys";
import { Button, IconButton } from "../controls/Button";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import {
  cancelRun,
  closeRun,
  command,
  isUnfinished,
  onceWhole,
  pauseRun,
  resumeRun,
  stepBack,
  stepForward,
} from "../state/commands";
import { attempt } from "../state/failure";
import { INSTANT, SPEEDS, prefer, usePreferences } from "../state/preferences";
import { pauseReplay, playReplay, useReplay } from "../state/replay";
import { cursorOf, moveTo, useRun } from "../state/run";
import { useStart } from "../state/start";
import { messages } from "./messages";

const BreakpointsDialog = lazy(() => import("./BreakpointsDialog"));

export function Transport(): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const store = useRun();
  const { speed, breakpoints } = usePreferences();
  const [showsBreakpoints, setShowsBreakpoints] = useState(false);

  const { run, cover, pinned } = store;
  const shown = run ?? cover;
  const primary = usePrimary();
  const isGoing = run?.state === "paused" || run?.state === "running";
  const canStep = shown ? pinned !== undefined || isGoing : !primary.disabled;
  const hasBreakpoints = Object.values(breakpoints).some((each) => (Array.isArray(each) ? each.length > 0 : each));

  // With a run open, Space never starts another, and from the past it calls no model: either may cost money.
  const replays = shown !== undefined && primary.label !== "pause" && (primary.label === "run" || pinned !== undefined);
  const replay = (): void => onceWhole(playReplay);

  useKey("Space", t("playKey"), replays ? replay : primary.act, { enabled: replays || !primary.disabled });
  useKey("ArrowLeft", t("back"), stepBack);
  useKey("ArrowRight", t("stepOn"), () => (canStep || cover) && stepForward());
  useKey("Home", t("firstKey"), () => onceWhole(() => moveTo(0)));
  useKey("End", t("lastKey"), () => onceWhole(() => moveTo(undefined)));

  return (
    <>
      {/* Run is a button of its own, so that the focus never passes to it from Pause, where Space would press it. */}
      <Button
        key={primary.label === "run" ? "run" : "pause"}
        variant={shown ? "primary" : "default"}
        className="@md:min-w-22"
        icon={primary.label === "pause" ? Pause : Play}
        disabled={primary.disabled}
        onClick={primary.act}
      >
        <span className={shown && "@max-[22.5rem]:sr-only"}>{t(primary.label)}</span>
      </Button>
      <Button icon={ChevronLeft} disabled={!cover && cursorOf(store) === 0} onClick={stepBack}>
        <span className="@max-4xl:sr-only">{t("back")}</span>
      </Button>
      <Button icon={ChevronRight} disabled={!canStep} onClick={stepForward}>
        <span className="@max-4xl:sr-only">{t("stepOn")}</span>
      </Button>
      <Select
        aria-label={t("speed")}
        value={speed}
        options={SPEEDS.map((value) => ({ value, label: value === INSTANT ? t("instant") : `${value}×` }))}
        onChange={(chosen) => prefer({ speed: chosen })}
      />
      {isUnfinished(run) && <IconButton icon={Square} label={terms("cancel")} onClick={cancelRun} />}
      {shown && run?.state !== "running" && <IconButton icon={History} label={t("replay")} onClick={replay} />}
      <IconButton
        icon={CircleDot}
        label={t("breakpoints")}
        className={hasBreakpoints ? "text-failed!" : ""}
        onClick={() => setShowsBreakpoints(true)}
      />
      {shown && <IconButton icon={X} label={t("newRun")} onClick={closeRun} />}
      <Suspense>{showsBreakpoints && <BreakpointsDialog onClose={() => setShowsBreakpoints(false)} />}</Suspense>
    </>
  );
}

function usePrimary(): { label: "run" | "pause" | "resume"; act: () => void; disabled?: boolean } {
  const { run, hasCrashed } = useRun();
  const { replay } = useReplay();
  const start = useStart();
  const state = hasCrashed ? undefined : run?.state;

  if (replay === "playing") return { label: "pause", act: pauseReplay };
  if (replay === "paused") return { label: "resume", act: playReplay };
  if (run?.agent?.isPaused || run?.agent?.held.length)
    return { label: "resume", act: () => attempt(import("../agent/resume").then((it) => it.resumeAgent(run))) };
  if (run?.agent) return { label: "pause", act: () => command((it, id) => it.steerAgent(id, { kind: "pause" })) };
  if (state === "running") return { label: "pause", act: pauseRun };
  if (state === "paused" || state === "waiting")
    return { label: "resume", act: resumeRun, disabled: state === "waiting" };

  return { label: "run", act: start.act, disabled: !start.isPossible };
}
