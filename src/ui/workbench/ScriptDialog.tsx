// The script as a list of replies.

import { ArrowUp, Plus, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { asWritten, sameJson } from "../../core/json";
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
import { useBuiltIns } from "../state/built-ins";
import { useScenario, useScenarioEdit } from "../state/draft";
import { ReplyForm } from "../turns/ReplyForm";
import { messages } from "./messages";
import { UndoNotice } from "./UndoNotice";

const MOST_SHOWN = 100;

interface RemovedReply {
  entry: ScriptEntry;
  index: number;
}

export default function ScriptDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { script = [] } = useScenario();
  const edit = useScenarioEdit();
  const tools = useToolSpecs();
  const [removed, setRemoved] = useState<RemovedReply[]>([]);

  /** Each form holds its own text. When the script is not as the forms left it, they all start again from it. */
  const [forms, setForms] = useState({ script, generation: 0 });
  if (!sameJson(forms.script, script)) setForms({ script, generation: forms.generation + 1 });

  function type(next: ScriptEntry[]): void {
    edit({ script: next });
    setForms({ ...forms, script: next });
  }

  function remove(reply: RemovedReply): void {
    edit({ script: script.toSpliced(reply.index, 1) });
    setRemoved([...removed, reply]);
  }

  function restore({ entry, index }: RemovedReply): void {
    edit({ script: script.toSpliced(index, 0, entry) });
    setRemoved(removed.slice(0, -1));
  }

  const last = removed.at(-1);
  const footer = (
    <>
      {last && (
        <UndoNotice key={removed.length} onUndo={() => restore(last)}>
          {t("replyRemoved", { number: last.index + 1 })}
        </UndoNotice>
      )}
      <Button icon={Plus} onClick={() => edit({ script: [...script, { say: "" }] })}>
        {t("addReply")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("script")} footer={footer} onClose={onClose}>
      <p className="text-muted">{t("scriptHint")}</p>
      {script.slice(0, MOST_SHOWN).map((entry, index) => {
        const number = index + 1;
        const moveUp = (): void => edit({ script: script.toSpliced(index, 1).toSpliced(index - 1, 0, entry) });

        return (
          <section
            key={`${forms.generation}:${index}`}
            aria-label={t("reply", { number })}
            className="flex flex-col gap-2 rounded-control bg-neutral-soft p-2.5"
          >
            <div className="flex items-center">
              <h3 className="mr-auto font-semibold text-model">{t("reply", { number })}</h3>
              <IconButton icon={ArrowUp} label={t("moveUp", { number })} disabled={index === 0} onClick={moveUp} />
              <IconButton icon={Trash2} label={t("removeReply", { number })} onClick={() => remove({ entry, index })} />
            </div>
            <Entry entry={entry} number={number} tools={tools} onChange={(next) => type(script.with(index, next))} />
          </section>
        );
      })}
      {script.length > MOST_SHOWN && <Notice>{t("moreReplies", { count: script.length - MOST_SHOWN })}</Notice>}
    </Dialog>
  );
}

function useToolSpecs(): ToolSpec[] {
  const builtIn = useBuiltIns()?.tools ?? [];

  return useToolEntries().map((entry) => {
    const name = toolName(entry);
    return {
      name,
      description: "",
      parameters: {},
      ...builtIn.find((each) => each.name === name),
      ...(typeof entry === "object" && entry.parameters && { parameters: entry.parameters }),
    };
  });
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
