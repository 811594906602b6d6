// The scenario: what is run, by which loop and model, with which tools.

import { lazy, Suspense, type ReactNode } from "react";
import { DEFAULT_LOOP } from "../../core/settings";
import { Button } from "../controls/Button";
import { Disclosure, DisclosureRow } from "../controls/Disclosure";
import { ErrorBoundary } from "../controls/ErrorBoundary";
import { Field } from "../controls/Field";
import { Panel } from "../controls/Panel";
import { Select } from "../controls/Select";
import { TextArea } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useLoopOptions } from "../state/built-ins";
import { useDraft, useScenario, useScenarioEdit } from "../state/draft";
import { ApplyNotice } from "./ApplyNotice";
import { showSetupDialog } from "./dialogs";
import { messages } from "./messages";
import { ModelPicker } from "./ModelPicker";
import { ScenarioPicker } from "./ScenarioPicker";
import { SystemPrompt } from "./SystemPrompt";
import { useToolNames } from "./tool-list";

const Limits = lazy(() => import("./Limits"));
const ToolNotices = lazy(() => import("../workbench/ToolNotices"));

export function SetupPanel(): ReactNode {
  const t = useMessages(messages);
  const isLoaded = useDraft(({ scenario }) => scenario !== undefined);

  return (
    <Panel
      name={t("setup")}
      actions={
        <Button size="small" variant="ghost" disabled={!isLoaded} onClick={() => showSetupDialog("yaml")}>
          {t("yaml")}
        </Button>
      }
    >
      {isLoaded && <Fields />}
    </Panel>
  );
}

function Fields(): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const { loop = DEFAULT_LOOP, task, script = [], hooks = {} } = useScenario();
  const loops = useLoopOptions(loop);
  const tools = useToolNames();

  return (
    <>
      <ApplyNotice />
      <div className="flex flex-col gap-2.5 px-3 pt-2 pb-3">
        <ScenarioPicker />
        <Field label={t("loop")}>
          <Select value={loop} options={loops} onChange={(chosen) => editScenario({ loop: chosen })} />
        </Field>
        <ErrorBoundary>
          <Suspense>
            <ToolNotices />
          </Suspense>
        </ErrorBoundary>
        <ModelPicker />
        <Field label={t("task")} error={!task.trim() && t("needTask")}>
          <TextArea maxRows={6} value={task} onChange={(text) => editScenario({ task: text })} />
        </Field>
        <SystemPrompt />
      </div>

      <DisclosureRow
        label={t("tools")}
        summary={t("toolCount", { count: tools.length })}
        onClick={() => showSetupDialog("tools")}
      />
      <DisclosureRow
        label={t("script")}
        summary={t("replies", { count: script.length })}
        onClick={() => showSetupDialog("script")}
      />
      <DisclosureRow label={t("prompts")} onClick={() => showSetupDialog("prompts")} />
      <DisclosureRow
        label={t("hooks")}
        summary={Object.keys(hooks).length || ""}
        onClick={() => showSetupDialog("hooks")}
      />
      <Disclosure label={t("limits")}>
        <Limits />
      </Disclosure>
    </>
  );
}
