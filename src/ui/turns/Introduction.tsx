// What stands in the middle before there is a run: the scenario, the way to run it, and what else the page is for.

import { FlaskConical, GraduationCap, History, Play, type LucideIcon } from "lucide-react";
import { lazy, Suspense, useEffect, useRef, type ReactNode } from "react";
import { navigate } from "../app/router";
import { useOtherParts } from "../connections/parts";
import { Button } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { useLanguage } from "../i18n/language";
import { headingOf } from "../i18n/terms";
import { chooseModel } from "../setup/choose-model";
import { isReady } from "../setup/model-forms";
import { showImport } from "../share/buttons";
import { FIRST_SCENARIO, useDraft, useScenario, useScenarioEdit } from "../state/draft";
import { usePreferences } from "../state/preferences";
import { useStart } from "../state/start";
import { messages } from "./panel-messages";

const MissingTools = lazy(() => import("../workbench/MissingTools"));
const SmallScenarios = lazy(() => import("../browser-model/SmallScenarios"));

const HINTS = { scripted: "emptyHint", human: "emptyHuman", live: "emptyLive", browser: "emptyBrowser" } as const;

export function Introduction(): ReactNode {
  const t = useMessages(messages);
  const scenario = useScenario();
  const isFirst = useDraft(({ id }) => id === FIRST_SCENARIO);
  const model = usePreferences((preferences) => preferences.model);
  const isSetUp = usePreferences((preferences) => isReady(model, preferences));
  const { callsServer } = useOtherParts();
  const lacksScript =
    model === "scripted" && !scenario.script && !scenario.rules && !scenario.lanes && !scenario.planner;
  const { title, description } = headingOf(scenario, useLanguage());

  return (
    <div className="flex min-h-0 flex-1 flex-col overflow-auto px-4 py-3">
      <div className="m-auto flex max-w-lg flex-col items-center gap-2 text-center">
        <h3 className="text-lg font-semibold wrap-anywhere">{title ?? t("task")}</h3>
        {description && <p className="text-balance wrap-anywhere text-muted">{description}</p>}
        <Suspense>
          <MissingTools className="text-left" />
        </Suspense>
        {lacksScript || !isSetUp ? (
          <ModelButtons />
        ) : (
          <RunButtons offersContainer={isFirst && scenario.sandbox !== "webcontainer"} />
        )}
        <p className="text-xs text-balance text-muted">
          {t(lacksScript ? "emptyUnscripted" : isSetUp ? HINTS[callsServer ? "live" : model] : "noModel")}
          {scenario.sandbox === "webcontainer" && ` ${t("inContainer")}`}
        </p>
        <Suspense>{model === "browser" && <SmallScenarios />}</Suspense>
        {isFirst && <Uses />}
      </div>
    </div>
  );
}

function RunButtons({ offersContainer }: { offersContainer: boolean }): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const start = useStart();
  const button = useRef<HTMLButtonElement>(null);

  // Only a focus that is nowhere is taken, so choosing a scenario by keyboard is not cut short.
  useEffect(() => {
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }, []);

  function runOnContainer(): void {
    editScenario({ sandbox: "webcontainer" });
    start.act();
  }

  return (
    <div className="mt-1.5 flex flex-wrap justify-center gap-2">
      <Button
        ref={button}
        variant="primary"
        size="large"
        className="min-w-32"
        icon={Play}
        disabled={!start.isPossible}
        onClick={start.act}
      >
        {t("run")}
      </Button>
      {offersContainer && (
        <Button size="large" className="text-sm!" disabled={!start.isPossible} onClick={runOnContainer}>
          {t("onContainer")}
        </Button>
      )}
    </div>
  );
}

/** In Run's place, where a run could only end for want of a reply. */
function ModelButtons(): ReactNode {
  const t = useMessages(messages);

  return (
    <div className="mt-1.5 flex flex-wrap justify-center gap-2">
      <Button variant="primary" size="large" onClick={() => chooseModel("browser")}>
        {t("runHere")}
      </Button>
      <Button size="large" className="text-sm!" onClick={() => chooseModel("live")}>
        {t("useModel")}
      </Button>
      <Button size="large" className="text-sm!" onClick={() => chooseModel("human")}>
        {t("beModel")}
      </Button>
    </div>
  );
}

const USES: { name: "tryPrompt" | "replaySession" | "learn"; icon: LucideIcon; open(): void }[] = [
  { name: "tryPrompt", icon: FlaskConical, open: () => navigate({ screen: "experiments", path: ["new"] }) },
  { name: "replaySession", icon: History, open: showImport },
  { name: "learn", icon: GraduationCap, open: () => navigate({ screen: "learn" }) },
];

function Uses(): ReactNode {
  const t = useMessages(messages);

  return (
    <div className="mt-4 grid w-full gap-2 @md:grid-cols-3">
      {USES.map(({ name, icon: Icon, open }) => (
        <button
          key={name}
          type="button"
          className="flex flex-col gap-0.5 rounded-control border p-2.5 text-left hover:border-edge hover:bg-neutral-soft"
          onClick={() => open()}
        >
          <span className="flex items-center gap-1.5 font-medium">
            <Icon aria-hidden className="size-4 shrink-0 text-muted" />
            {t(name)}
          </span>
          <span className="text-xs text-muted">{t(`${name}Hint`)}</span>
        </button>
      ))}
    </div>
  );
}
