// The script as a list of replies.

import { ArrowUp, Plus, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { asWritten } from "../../core/json";
import type { AssistantMessage, ToolSpec } from "../../core/messages";
import type { ScriptEntry } from "../../core/script";
import { exactArguments } from "../../core/tool";
import { toolName } from "../../core/vocabulary";
import { Button, IconButton } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { Dialog } from "../controls/Dialog";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useToolEntries } from "../setup/tool-list";
import { useScenario, useScenarioEdit } from "../state/draft";
import { useDefaults } from "../state/worker";
import { ReplyForm } from "../turns/ReplyForm";
import { messages } from "./messages";

const MOST_SHOWN = 100;

export default function ScriptDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const { script = [] } = useScenario();
  const builtIn = useDefaults()?.tools ?? [];
  /** Counts changes of order, after which each form must start again from its new entry. */
  const [arrangement, setArrangement] = useState(0);

  const tools = useToolEntries().map((entry): ToolSpec => {
    const name = toolName(entry);
    return {
      name,
      description: "",
      parameters: {},
      ...builtIn.find((each) => each.name === name),
      ...(typeof entry === "object" && entry.parameters && { parameters: entry.parameters }),
    };
  });

  function rearrange(next: ScriptEntry[]): void {
    editScenario({ script: next });
    setArrangement(arrangement + 1);
  }

  return (
    <Dialog
      title={t("script")}
      onClose={onClose}
      footer={
        <Button icon={Plus} onClick={() => rearrange([...script, { say: "" }])}>
          {t("addReply")}
        </Button>
      }
    >
      <p className="text-muted">{t("scriptHint")}</p>
      {script.slice(0, MOST_SHOWN).map((entry, index) => {
        const number = index + 1;
        const moveUp = (): void => rearrange(script.toSpliced(index, 1).toSpliced(index - 1, 0, entry));

        return (
          <section
            key={`${arrangement}:${index}`}
            aria-label={t("reply", { number })}
            className="flex flex-col gap-2 rounded-control bg-neutral-soft p-2.5"
          >
            <div className="flex items-center">
              <h3 className="mr-auto font-semibold text-model">{t("reply", { number })}</h3>
              <IconButton icon={ArrowUp} label={t("moveUp", { number })} disabled={index === 0} onClick={moveUp} />
              <IconButton
                icon={Trash2}
                label={t("removeReply", { number })}
                onClick={() => rearrange(script.toSpliced(index, 1))}
              />
            </div>
            <Entry
              entry={entry}
              number={number}
              tools={tools}
              onChange={(next) => editScenario({ script: script.with(index, next) })}
            />
          </section>
        );
      })}
      {script.length > MOST_SHOWN && <Notice>{t("moreReplies", { count: script.length - MOST_SHOWN })}</Notice>}
    </Dialog>
  );
}

function Entry({
  entry,
  number,
  tools,
  onChange,
}: {
  entry: ScriptEntry;
  number: number;
  tools: ToolSpec[];
  onChange: (entry: ScriptEntry) => void;
}): ReactNode {
  const t = useMessages(messages);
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
    </>
  );
}
