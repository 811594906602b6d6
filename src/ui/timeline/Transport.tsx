// Run, pause, step, replay and cancel, by button and by key.

import { ChevronLeft, ChevronRight, CircleDot, History, Pause, Play, Square, X } from "lucide-react";
import { lazy, Suspense, useRef, useState, type ReactNode } from "react";
import { useKey } from "../app/keys";
import { Button, IconButton } from "../controls/Button";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useLanguage } from "../i18n/language";
import { headingOf, useTerms } from "../i18n/terms";
import {
  cancelRun,
  closeRun,
  isUnfinished,
  pauseRun,
  play,
  resumeRun,
  startRun,
  stepBack,
  stepForward,
} from "../state/commands";
import { useDraft } from "../state/draft";
import { INSTANT, SPEEDS, prefer, usePreferences } from "../state/preferences";
import { attempt, cursorOf, moveTo, useRun } from "../state/run";

import { messages } from "./messages";

const BreakpointsDialog = lazy(() => import("./BreakpointsDialog"));

export function Transport(): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const store = useRun();
  const { speed, breakpoints } = usePreferences();
  const [showsBreakpoints, setShowsBreakpoints] = useState(false);

  const primaryButton = useRef<HTMLButtonElement>(null);

  const { run, pinned } = store;
  const primary = usePrimary();
  const canStep = run ? pinned !== undefined || run.state === "paused" || run.state === "running" : !primary.disabled;
  const hasBreakpoints = Object.values(breakpoints).some((each) => (Array.isArray(each) ? each.length > 0 : each));

  const isRewound = primary.label === "run" && pinned !== undefined;

  function rewind(): void {
    // Or Space, which should now play, would press Run again.
    primaryButton.current?.blur();
    stepBack();
  }

  useKey("Space", t("playKey"), isRewound ? play : primary.act, { enabled: !primary.disabled });
  useKey("ArrowLeft", t("back"), rewind);
  useKey("ArrowRight", t("stepOn"), () => canStep && stepForward());
  useKey("Home", t("firstKey"), () => moveTo(0));
  useKey("End", t("lastKey"), () => moveTo(undefined));

  return (
    <>
      <Button
        ref={primaryButton}
        variant="primary"
        className="@md:min-w-22"
        icon={primary.label === "pause" ? Pause : Play}
        disabled={primary.disabled}
        onClick={primary.act}
      >
        {t(primary.label)}
      </Button>
      <Button icon={ChevronLeft} disabled={cursorOf(store) === 0} onClick={stepBack}>
        <span className="@max-3xl:sr-only">{t("back")}</span>
      </Button>
      <Button icon={ChevronRight} disabled={!canStep} onClick={stepForward}>
        <span className="@max-3xl:sr-only">{t("stepOn")}</span>
      </Button>
      <Select
        aria-label={t("speed")}
        value={speed}
        options={SPEEDS.map((value) => ({ value, label: value === INSTANT ? t("instant") : `${value}×` }))}
        onChange={(chosen) => prefer({ speed: chosen })}
      />
      {isUnfinished(run) && <IconButton icon={Square} label={terms("cancel")} onClick={cancelRun} />}
      {run && run.state !== "running" && <IconButton icon={History} label={t("replay")} onClick={play} />}
      <IconButton
        icon={CircleDot}
        label={t("breakpoints")}
        className={hasBreakpoints ? "text-failed!" : ""}
        onClick={() => setShowsBreakpoints(true)}
      />
      {run && <IconButton icon={X} label={t("newRun")} onClick={() => attempt(closeRun())} />}
      <Suspense>{showsBreakpoints && <BreakpointsDialog onClose={() => setShowsBreakpoints(false)} />}</Suspense>
    </>
  );
}

function usePrimary(): { label: "run" | "pause" | "resume"; act: () => void; disabled?: boolean } {
  const { run, isPlaying, hasCrashed } = useRun();
  const { scenario } = useDraft();
  const language = useLanguage();
  const state = hasCrashed ? undefined : run?.state;

  if (isPlaying) return { label: "pause", act: () => useRun.setState({ isPlaying: false }) };
  if (state === "running") return { label: "pause", act: pauseRun };
  if (state === "paused" || state === "waiting")
    return { label: "resume", act: resumeRun, disabled: state === "waiting" };

  return {
    label: "run",
    act: () => startRun("resume", scenario && headingOf(scenario, language).title),
    disabled: !scenario?.task.trim(),
  };
}
