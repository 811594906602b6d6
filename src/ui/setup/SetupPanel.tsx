// The scenario: what is run, by which loop and model, with which tools.

import { clsx } from "clsx";
import { lazy, Suspense, type ReactNode } from "react";
import { DEFAULT_LOOP } from "../../core/settings";
import { simulatedUsersOf } from "../../views/standing";
import { checkCount } from "../checks/count";
import { Button } from "../controls/Button";
import { Disclosure, DisclosureRow } from "../controls/Disclosure";
import { ErrorBoundary } from "../controls/ErrorBoundary";
import { Field } from "../controls/Field";
import { Loading } from "../controls/Lazy";
import { lazyAhead } from "../controls/lazy-ahead";
import { Panel } from "../controls/Panel";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { showPanel, useIsPromptLarge } from "../playground/layout-store";
import { showCode } from "../source/side";
import { useLoopOptions } from "../state/built-ins";
import { OWN_LOOP, useDraft, useScenario, useScenarioEdit } from "../state/draft";
import { useRun } from "../state/run";
import { showSetupDialog } from "./dialogs";
import { messages } from "./messages";
import { ModelPicker } from "./ModelPicker";
import { Prompts } from "./Prompts";
import { SandboxSwitch } from "./SandboxSwitch";
import { ScenarioPicker } from "./ScenarioPicker";
import { useToolNames } from "./tool-list";

const ApplyNotice = lazyAhead(() => import("./ApplyNotice"));
const Limits = lazy(() => import("./Limits"));
const ToolNotices = lazy(() => import("../workbench/ToolNotices"));
const UnusedHooks = lazy(() => import("../source/UnusedHooks"));

export function SetupPanel(): ReactNode {
  const t = useMessages(messages);
  const hasScenario = useDraft(({ scenario }) => scenario !== undefined);
  // Beside a cover, the scenario is still that of whatever was open before.
  const isOpening = useRun(({ cover }) => cover !== undefined);
  const isLoaded = hasScenario && !isOpening;

  return (
    <Panel
      name={t("setup")}
      actions={
        <Button size="small" variant="ghost" disabled={!isLoaded} onClick={() => showSetupDialog("yaml")}>
          {t("yaml")}
        </Button>
      }
    >
      {isLoaded ? <Fields /> : isOpening && <Loading />}
    </Panel>
  );
}

/** A large prompt comes first and fills the panel. The rest is a scroll away. */
function Fields(): ReactNode {
  const isLarge = useIsPromptLarge();
  const notice = (
    <Suspense>
      <ApplyNotice />
    </Suspense>
  );

  return (
    <>
      {!isLarge && notice}
      {!isLarge && <Pickers />}
      <div className={clsx("flex flex-col", isLarge && "min-h-full")}>
        <Prompts />
        {isLarge && notice}
      </div>
      {isLarge && <Pickers className="border-t pb-3" />}
      <Rows />
    </>
  );
}

function Pickers({ className }: { className?: string }): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const { loop = DEFAULT_LOOP } = useScenario();
  const loops = useLoopOptions(loop);

  function chooseLoop(chosen: string): void {
    editScenario({ loop: chosen });
    if (chosen === OWN_LOOP) showPanel("plan");
  }

  const editCode = loop === OWN_LOOP && (
    <Button size="small" variant="ghost" className="-mr-1.5" onClick={showCode}>
      {t("editCode")}
    </Button>
  );

  return (
    <div className={clsx("flex flex-col gap-2.5 px-3 pt-2", className)}>
      <ScenarioPicker />
      <Field label={t("loop")} action={editCode}>
        <Select value={loop} options={loops} onChange={chooseLoop} />
      </Field>
      <ErrorBoundary>
        <Suspense>
          <ToolNotices />
        </Suspense>
        <Suspense>{loop === OWN_LOOP && <UnusedHooks />}</Suspense>
      </ErrorBoundary>
      <ModelPicker />
    </div>
  );
}

function Rows(): ReactNode {
  const t = useMessages(messages);
  const scenario = useScenario();
  const { script = [], rules = [], hooks = {} } = scenario;
  const tools = useToolNames();
  const replies = t("replies", { count: script.length });
  const checks = [checkCount(scenario), simulatedUsersOf(scenario).length > 0 && t("simulated")];

  return (
    <>
      <DisclosureRow
        label={t("tools")}
        summary={t("toolCount", { count: tools.length })}
        onClick={() => showSetupDialog("tools")}
      />
      <DisclosureRow
        label={t("script")}
        summary={rules.length > 0 ? `${t("rules", { count: rules.length })} · ${replies}` : replies}
        onClick={() => showSetupDialog("script")}
      />
      <DisclosureRow
        label={t("checks")}
        summary={checks.filter(Boolean).join(" · ")}
        onClick={() => showSetupDialog("checks")}
      />
      <DisclosureRow label={t("prompts")} onClick={() => showSetupDialog("prompts")} />
      <DisclosureRow
        label={t("hooks")}
        summary={Object.keys(hooks).length || ""}
        onClick={() => showSetupDialog("hooks")}
      />
      <SandboxSwitch />
      <Disclosure label={t("limits")}>
        <Limits />
      </Disclosure>
    </>
  );
}
