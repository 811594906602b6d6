// The six hooks, and how calls and queued messages are ordered.

import type { ReactNode } from "react";
import { HOOK_NAMES, type HookName } from "../../core/vocabulary";
import { CodeEditor } from "../controls/CodeEditor";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useScenario, useScenarioEdit } from "../state/draft";
import { messages } from "./messages";

const signatures = {
  beforeToolCall: { reads: "call.name, call.args", returns: "{ block: true, reason }" },
  afterToolCall: { reads: "call, result.content", returns: "{ content, isError, terminate }" },
  prepareRequest: { reads: "turn, request", returns: "{ system, tools }" },
  transformContext: { reads: "turn, messages", returns: "messages" },
  convertToLlm: { reads: "turn, messages", returns: "messages" },
  finishTurn: { reads: "turn, reply, results", returns: '"end" | "continue"' },
};

export default function HooksDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const { hooks = {}, queues = {}, execution = "parallel" } = useScenario();
  const orders = (["parallel", "sequential"] as const).map((value) => ({ value, label: t(value) }));
  const deliveries = (["one-at-a-time", "all"] as const).map((value) => ({ value, label: t(value) }));

  function setHook(name: HookName, code: string): void {
    const { [name]: replaced, ...others } = hooks;
    editScenario({ hooks: code ? { ...others, [name]: code } : others });
  }

  return (
    <Dialog title={t("hooks")} size="large" onClose={onClose}>
      <div className="grid gap-3 sm:grid-cols-3">
        <Field label={t("execution")}>
          <Select value={execution} options={orders} onChange={(mode) => editScenario({ execution: mode })} />
        </Field>
        {(["steer", "followUp"] as const).map((queue) => (
          <Field key={queue} label={t(queue)}>
            <Select
              value={queues[queue] ?? "one-at-a-time"}
              options={deliveries}
              onChange={(mode) => editScenario({ queues: { ...queues, [queue]: mode } })}
            />
          </Field>
        ))}
      </div>

      <p className="text-muted">{t("hooksHint")}</p>
      <div className="grid gap-3 md:grid-cols-2">
        {HOOK_NAMES.map((name) => (
          <div key={name} className="flex min-w-0 flex-col gap-1">
            <h3 className="font-mono font-semibold">{name}</h3>
            <CodeEditor
              className="h-32"
              language="js"
              label={name}
              value={hooks[name] ?? ""}
              onChange={(code) => setHook(name, code)}
            />
            <p className="text-xs text-muted">
              {t("signature", { ...signatures[name], reads: `${signatures[name].reads}, agent` })}
            </p>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
