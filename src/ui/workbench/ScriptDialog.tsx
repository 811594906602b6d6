// The script as a list of replies, beside the rules that are tried before it, and its summaries.

import { ArrowUp, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useCanCompact } from "../context/CompactSwitch";
import { Button, IconButton } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Notice } from "../controls/Notice";
import { TextArea } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useScenario, useScenarioEdit } from "../state/draft";
import { useEditableList, type EditableList } from "./editable-list";
import { EntryForm } from "./EntryForm";
import { messages as workbenchMessages } from "./messages";
import { RuleForm } from "./RuleForm";
import { messages as summaryMessages } from "./summary-messages";
import { UndoNotice } from "./UndoNotice";

const messages = {
  en: { ...workbenchMessages.en, ...summaryMessages.en },
  zh: { ...workbenchMessages.zh, ...summaryMessages.zh },
};

const MOST_SHOWN = 100;

const WORDS = {
  rules: {
    hint: "rulesHint",
    name: "rule",
    up: "moveRuleUp",
    remove: "removeRule",
    removed: "ruleRemoved",
    more: "moreRules",
  },
  replies: {
    hint: "scriptHint",
    name: "reply",
    up: "moveUp",
    remove: "removeReply",
    removed: "replyRemoved",
    more: "moreReplies",
  },
  summaries: {
    hint: "summariesHint",
    name: "summary",
    up: "moveSummaryUp",
    remove: "removeSummary",
    removed: "summaryRemoved",
    more: "moreSummaries",
  },
} as const;

interface ListProps<Item> {
  of: keyof typeof WORDS;
  list: EditableList<Item>;
}

export default function ScriptDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const scenario = useScenario();
  const edit = useScenarioEdit();
  const rules = useEditableList(scenario.rules ?? [], (next) => edit({ rules: next.length > 0 ? next : undefined }));
  const replies = useEditableList(scenario.script ?? [], (script) => edit({ script }));
  const summaries = useEditableList(scenario.summaries ?? [], (next) =>
    edit({ summaries: next.length > 0 ? next : undefined }),
  );
  const isCompacting = useCanCompact(scenario.loop) && scenario.compact;
  const hasSummaries = isCompacting || summaries.items.length > 0;

  const footer = (
    <>
      <Undo of="rules" list={rules} />
      <Undo of="replies" list={replies} />
      <Undo of="summaries" list={summaries} />
      {hasSummaries && (
        <Button icon={Plus} onClick={() => summaries.add("")}>
          {t("addSummary")}
        </Button>
      )}
      <Button icon={Plus} onClick={() => rules.add({ when: {}, say: "" })}>
        {t("addRule")}
      </Button>
      <Button icon={Plus} onClick={() => replies.add({ say: "" })}>
        {t("addReply")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("script")} size="large" footer={footer} onClose={onClose}>
      <div className="grid gap-5 md:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-5">
          <Column of="rules" list={rules}>
            {(rule, index) => <RuleForm rule={rule} number={index + 1} onChange={(next) => rules.type(index, next)} />}
          </Column>
          {hasSummaries && (
            <Column of="summaries" list={summaries}>
              {(text, index) => (
                <TextArea
                  aria-label={t("summaryText", { number: index + 1 })}
                  value={text}
                  onChange={(next) => summaries.type(index, next)}
                />
              )}
            </Column>
          )}
        </div>
        <Column of="replies" list={replies}>
          {(entry, index) => (
            <EntryForm entry={entry} number={index + 1} onChange={(next) => replies.type(index, next)} />
          )}
        </Column>
      </div>
    </Dialog>
  );
}

function Column<Item>({
  of,
  list,
  children,
}: ListProps<Item> & { children: (item: Item, index: number) => ReactNode }): ReactNode {
  const t = useMessages(messages);
  const { items, generation } = list;
  const words = WORDS[of];

  return (
    <div className="flex min-w-0 flex-col gap-3">
      <div>
        <h3 className="font-semibold">{t(of)}</h3>
        <p className="text-muted">{t(words.hint)}</p>
      </div>
      {items.slice(0, MOST_SHOWN).map((item, index) => {
        const number = index + 1;

        return (
          <section
            key={`${generation}:${index}`}
            ref={index === list.added ? reveal : undefined}
            aria-label={t(words.name, { number })}
            className="flex flex-col gap-2 rounded-control bg-neutral-soft p-2.5"
          >
            <div className="flex items-center">
              <h4 className="mr-auto font-semibold text-model">{t(words.name, { number })}</h4>
              <IconButton
                icon={ArrowUp}
                label={t(words.up, { number })}
                disabled={index === 0}
                onClick={() => list.moveUp(index)}
              />
              <IconButton icon={Trash2} label={t(words.remove, { number })} onClick={() => list.remove(index)} />
            </div>
            {children(item, index)}
          </section>
        );
      })}
      {items.length > MOST_SHOWN && <Notice>{t(words.more, { count: items.length - MOST_SHOWN })}</Notice>}
    </div>
  );
}

/** The end of a list may be far out of sight. */
function reveal(form: HTMLElement | null): void {
  form?.scrollIntoView({ block: "nearest" });
}

function Undo<Item>({ of, list }: ListProps<Item>): ReactNode {
  const t = useMessages(messages);
  const last = list.removed.at(-1);

  return (
    last && (
      <UndoNotice key={list.removed.length} onUndo={() => list.restore()}>
        {t(WORDS[of].removed, { number: last.index + 1 })}
      </UndoNotice>
    )
  );
}
