// Arranges the five panels. One grid serves every arrangement, so no panel remounts and loses its state.

import { clsx } from "clsx";
import { useId, useSyncExternalStore, type CSSProperties, type ReactNode } from "react";
import { useKey } from "../app/keys";
import { Lazy } from "../controls/Lazy";
import { PanelSlotContext } from "../controls/panel-slot";
import { Tabs } from "../controls/Tabs";
import { useMessages } from "../i18n/catalogue";
import { useHasOwnLoop } from "../state/draft";
import { Divider } from "./Divider";
import {
  maximise,
  panelIds,
  showTab,
  useIsPromptLarge,
  useLayout,
  useSizes,
  type PanelId,
  type SplitId,
} from "./layout-store";
import { messages } from "./messages";

const narrowScreen = matchMedia("(width < 56rem)");

export function PlaygroundLayout(panels: Record<PanelId, ReactNode>): ReactNode {
  const t = useMessages(messages);
  const tabsId = useId();
  const { maximised, tab } = useLayout();
  const sizeOf = useSizes();
  const narrow = useSyncExternalStore(watchWidth, () => narrowScreen.matches);
  const alone = narrow ? tab : maximised;
  const isPaired = useIsPromptLarge() && (narrow ? tab === "setup" : !maximised);
  const shown: readonly PanelId[] = isPaired ? ["setup", "turns"] : alone ? [alone] : panelIds;
  const showsAll = shown === panelIds;
  const hasCode = useHasOwnLoop();

  useKey("Escape", t("restore"), () => maximise(undefined));

  function slot(id: PanelId): ReactNode {
    const away = !shown.includes(id);
    const toggleMaximised = narrow ? undefined : () => maximise(maximised === id ? undefined : id);

    // The timeline's header holds the transport, so it stays whatever else is hidden.
    return (
      <div key={id} hidden={away && id !== "timeline"} className="min-h-0 min-w-0" style={{ gridArea: id }}>
        <PanelSlotContext value={{ collapsed: away, maximised: maximised === id, toggleMaximised }}>
          <Lazy>{panels[id]}</Lazy>
        </PanelSlotContext>
      </div>
    );
  }

  const divider = (id: SplitId, orientation: "vertical" | "horizontal", panel: "before" | "after"): ReactNode =>
    showsAll && <Divider key={`${id}-edge`} id={id} orientation={orientation} panel={panel} />;

  // The keyboard goes through the panels in the order in which they stand.
  const middle = hasCode
    ? [slot("plan"), divider("code", "vertical", "before"), slot("turns"), divider("turns", "horizontal", "before")]
    : [slot("turns"), divider("context", "vertical", "after"), slot("plan"), divider("plan", "horizontal", "before")];

  const tabs = panelIds.map((id) => ({
    value: id,
    label: t(id === "turns" ? "turnsTab" : id === "plan" && hasCode ? "codeTab" : id),
  }));
  const tabPanel = narrow && { role: "tabpanel", id: `${tabsId}-panel`, "aria-labelledby": `${tabsId}-${tab}` };

  return (
    <div className="flex h-full flex-col p-2">
      {narrow && (
        <Tabs
          id={tabsId}
          label={t("panels")}
          tabs={tabs}
          value={tab}
          onChange={showTab}
          className="-mt-2 mb-2 shrink-0 justify-around border-b"
        />
      )}

      <div
        {...tabPanel}
        className={clsx("grid min-h-0 flex-1", !showsAll && "gap-y-2")}
        style={
          isPaired
            ? gridOfPair(narrow, sizeOf)
            : alone
              ? gridOfOne(alone)
              : (hasCode ? gridWithCode : gridOfAll)(sizeOf)
        }
      >
        {slot("setup")}
        {divider("setup", "vertical", "before")}
        {isPaired && !narrow && <Divider id="prompt" orientation="vertical" panel="before" />}
        {middle}
        {slot("context")}
        {divider("timeline", "horizontal", "after")}
        {slot("timeline")}
      </div>
    </div>
  );
}

function watchWidth(onChange: () => void): () => void {
  narrowScreen.addEventListener("change", onChange);
  return () => narrowScreen.removeEventListener("change", onChange);
}

function gridOfAll(size: (id: SplitId) => number): CSSProperties {
  return {
    gridTemplate: `
      "setup         setup-edge    turns         context-edge  plan"          ${size("plan")}%
      "setup         setup-edge    turns         context-edge  plan-edge"     8px
      "setup         setup-edge    turns         context-edge  context"       minmax(0, 1fr)
      "timeline-edge timeline-edge timeline-edge timeline-edge timeline-edge" 8px
      "timeline      timeline      timeline      timeline      timeline"      ${size("timeline")}%
      / ${size("setup")}% 8px minmax(0, 1fr) 8px ${size("context")}%`,
  };
}

/** The editor takes the middle. The turns and the context share a column, which has the whole height. */
function gridWithCode(size: (id: SplitId) => number): CSSProperties {
  return {
    gridTemplate: `
      "setup         setup-edge    plan          code-edge turns"      minmax(0, ${size("turns")}%)
      "setup         setup-edge    plan          code-edge turns-edge" 8px
      "setup         setup-edge    plan          code-edge context"    minmax(0, 1fr)
      "timeline-edge timeline-edge timeline-edge code-edge context"    8px
      "timeline      timeline      timeline      code-edge context"    ${size("timeline")}%
      / ${size("setup")}% 8px ${size("code")}% 8px minmax(0, 1fr)`,
  };
}

function gridOfPair(isStacked: boolean, size: (id: SplitId) => number): CSSProperties {
  const stacked = `"setup" minmax(0, 6fr) "turns" minmax(0, 5fr) "timeline" auto / minmax(0, 1fr)`;
  const sideBySide = `
    "setup    prompt-edge turns"    minmax(0, 1fr)
    "timeline timeline    timeline" auto
    / ${size("prompt")}% 8px minmax(0, 1fr)`;

  return { gridTemplate: isStacked ? stacked : sideBySide };
}

function gridOfOne(id: PanelId): CSSProperties {
  const transport = id === "timeline" ? "" : `"timeline" auto`;
  return { gridTemplate: `"${id}" minmax(0, 1fr) ${transport} / minmax(0, 1fr)` };
}
