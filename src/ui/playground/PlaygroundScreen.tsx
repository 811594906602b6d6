// The first screen: five panels around one run.

import { useDeferredValue, useEffect, useMemo, type ReactNode } from "react";
import { HeaderActions } from "../app/HeaderActions";
import { useKey } from "../app/keys";
import { ContextPanel } from "../context/ContextPanel";
import { useMessages } from "../i18n/catalogue";
import { PlanPanel } from "../plan/PlanPanel";
import { SetupPanel } from "../setup/SetupPanel";
import { ShareButton } from "../share/buttons";
import { onceWhole } from "../state/commands";
import { loadRunCode, markDrawn } from "../state/drawing";
import { cursorOf, moveTo, useRun } from "../state/run";
import { useStart } from "../state/start";
import { TimelinePanel } from "../timeline/TimelinePanel";
import { TurnsPanel } from "../turns/TurnsPanel";
import { AfterTheCursor, LatestContext, WithTheCursor } from "./cursor-order";
import { messages } from "./messages";
import { PlaygroundLayout } from "./PlaygroundLayout";
import { useWarmSandbox } from "./warm-sandbox";

const panels = {
  setup: (
    <AfterTheCursor>
      <SetupPanel />
    </AfterTheCursor>
  ),
  turns: (
    <WithTheCursor>
      <TurnsPanel />
    </WithTheCursor>
  ),
  plan: (
    <AfterTheCursor>
      <PlanPanel />
    </AfterTheCursor>
  ),
  context: (
    <AfterTheCursor>
      <ContextPanel />
    </AfterTheCursor>
  ),
  timeline: (
    <WithTheCursor>
      <TimelinePanel />
    </WithTheCursor>
  ),
};

/** Made once, so that a move of the cursor draws only what reads it. */
const content = (
  <>
    <StartKey />
    <HeaderActions>
      <ShareButton />
    </HeaderActions>
    <PlaygroundLayout {...panels} />
  </>
);

export function PlaygroundScreen(): ReactNode {
  const run = useRun((store) => store.run);
  const cursor = useRun(cursorOf);
  const latest = useMemo(() => run && { run, view: run.view, cursor, moveTo }, [run, cursor]);

  // A running run is drawn in slices, so that however fast it goes, a click on Pause or Cancel is heard at once.
  const deferred = useDeferredValue(latest);
  const moment = run?.state === "running" && deferred?.view === run.view ? deferred : latest;
  useEffect(() => markDrawn(moment?.run), [moment]);

  const cover = useRun((store) => store.cover?.view);
  const glimpse = useMemo(() => cover && { view: cover, cursor: cover.last, moveTo: moveOnceWhole }, [cover]);

  useEffect(() => void loadRunCode(), []);
  useWarmSandbox();

  return <LatestContext value={glimpse ?? moment}>{content}</LatestContext>;
}

function moveOnceWhole(seq: number): void {
  onceWhole(() => moveTo(seq));
}

/** Apart from the screen, which would otherwise be drawn again at each key that is typed in Setup. */
function StartKey(): ReactNode {
  const t = useMessages(messages);
  const start = useStart();

  useKey("Mod+Enter", t("start"), () => start.isPossible && start.act());
  return null;
}
