// One written reply, of the script or of a rule.

import { useState, type ReactNode } from "react";
import { AGENT_PARAMETERS } from "../../core/agent-parameters";
import { isAgentTool } from "../../core/agent-tools";
import { asWritten } from "../../core/json";
import type { AssistantMessage, ToolSpec } from "../../core/messages";
import type { ScriptedFailure, ScriptEntry } from "../../core/script";
import { exactArguments } from "../../core/tool";
import { toolName } from "../../core/vocabulary";
import { Checkbox } from "../controls/Checkbox";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useToolEntries } from "../setup/tool-list";
import { useBuiltIns } from "../state/built-ins";
import { ReplyForm } from "../turns/ReplyForm";
import { FailuresField } from "./FailuresField";
import { messages } from "./messages";

export function EntryForm({
  entry,
  number,
  offered,
  onChange,
}: {
  entry: ScriptEntry;
  number: number;
  /** The names of the tools that it may call, if they are not the scenario's. */
  offered?: readonly string[];
  onChange: (entry: ScriptEntry) => void;
}): ReactNode {
  const t = useMessages(messages);
  const tools = useToolSpecs(offered);
  const { say, raw, calls = [], truncated, ...rest } = entry;

  const [message, setMessage] = useState<AssistantMessage>({
    role: "assistant",
    content: raw ?? say ?? "",
    calls: calls.map(({ tool, args = {}, id }, index) => ({
      id: id ?? `user_${number}_${index + 1}`,
      name: tool,
      arguments: asWritten(args),
    })),
  });

  function change(next: AssistantMessage, isRaw = raw !== undefined, isCut = truncated): void {
    const scripted = next.calls.map((call) => ({
      tool: call.name,
      args: exactArguments(call),
      ...(!call.id.startsWith("user_") && { id: call.id }),
    }));

    setMessage(next);
    onChange({
      ...rest,
      [isRaw ? "raw" : "say"]: next.content,
      ...(scripted.length > 0 && { calls: scripted }),
      ...(isCut && { truncated: true }),
    });
  }

  function changeFailures(next: ScriptedFailure[]): void {
    const { fails, ...others } = entry;
    onChange(next.length > 0 ? { ...others, fails: next } : others);
  }

  if (entry.error !== undefined) return <Notice tone="failed">{t("fails", { error: entry.error })}</Notice>;

  return (
    <>
      <ReplyForm request={{ tools, expects: "calls" }} seq={number} message={message} onChange={change} />
      <div className="flex flex-wrap gap-x-4">
        <Checkbox checked={raw !== undefined} onChange={(on) => change(message, on)}>
          {t("verbatim")}
        </Checkbox>
        <Checkbox checked={truncated ?? false} onChange={(on) => change(message, undefined, on)}>
          {t("truncated")}
        </Checkbox>
      </div>
      <FailuresField fails={entry.fails ?? []} onChange={changeFailures} />
    </>
  );
}

function useToolSpecs(offered?: readonly string[]): ToolSpec[] {
  const builtIn = useBuiltIns()?.tools ?? [];
  const entries = useToolEntries();

  return (offered ?? entries.map(toolName)).map((name) => {
    const entry = entries.find((each) => toolName(each) === name) ?? name;
    return {
      name,
      description: "",
      parameters: {},
      ...builtIn.find((each) => each.name === name),
      ...(typeof entry === "object" && entry.parameters && { parameters: entry.parameters }),
      ...(isAgentTool(entry) && { parameters: AGENT_PARAMETERS }),
    };
  });
}
