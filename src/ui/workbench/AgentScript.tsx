// What the scripted model replies as a sub-agent.

import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Agent } from "../../core/agent";
import { Button, IconButton } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { messages as agentMessages } from "./agent-messages";
import { useEditableList } from "./editable-list";
import { EntryForm } from "./EntryForm";
import { messages } from "./messages";
import { UndoNotice } from "./UndoNotice";

const MOST_SHOWN = 30;

interface AgentScriptProps {
  agent: Agent;
  tools: readonly string[];
  onChange: (agent: Agent) => void;
}

export function AgentScript({ agent: { script = [], ...agent }, tools, onChange }: AgentScriptProps): ReactNode {
  const t = useMessages(messages);
  const own = useMessages(agentMessages);
  const list = useEditableList(script, (next) => onChange(next.length > 0 ? { ...agent, script: next } : agent));
  const removed = list.removed.at(-1);

  return (
    <div className="flex flex-col gap-2 border-t pt-3">
      <div>
        <h3 className="font-semibold">{own("script")}</h3>
        <p className="text-xs text-muted">{own("scriptHint")}</p>
      </div>

      {script.slice(0, MOST_SHOWN).map((entry, index) => {
        const number = index + 1;

        return (
          <section
            key={`${list.generation}:${index}`}
            aria-label={t("reply", { number })}
            className="flex flex-col gap-2 rounded-control bg-neutral-soft p-2.5"
          >
            <div className="flex items-center justify-between">
              <h4 className="font-semibold text-model">{t("reply", { number })}</h4>
              <IconButton icon={Trash2} label={t("removeReply", { number })} onClick={() => list.remove(index)} />
            </div>
            <EntryForm entry={entry} number={number} offered={tools} onChange={(next) => list.type(index, next)} />
          </section>
        );
      })}
      {script.length > MOST_SHOWN && <Notice>{t("moreReplies", { count: script.length - MOST_SHOWN })}</Notice>}

      {removed && (
        <UndoNotice key={list.removed.length} onUndo={() => list.restore()}>
          {t("replyRemoved", { number: removed.index + 1 })}
        </UndoNotice>
      )}
      <Button size="small" icon={Plus} className="self-start" onClick={() => list.add({ say: "" })}>
        {t("addReply")}
      </Button>
    </div>
  );
}
