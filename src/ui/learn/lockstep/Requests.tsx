// What each side sends. The first request shows one tool and the task, and a later one what is new. The rest is folded.

import { ChevronRight } from "lucide-react";
import { use, useState, type ReactNode } from "react";
import type { Message } from "../../../core/messages";
import { messageOf, textOf, type Source } from "../../../core/request";
import { toolName } from "../../../core/vocabulary";
import { chatMessage } from "../../../protocols/chat/messages";
import { sourceRows } from "../../../views/sources";
import { SoughtContext } from "../../controls/sought";
import { useMessages } from "../../i18n/catalogue";
import { hidesMatch } from "../../request/hidden-match";
import { messages } from "./messages";
import { Block, callText, inlineJson, type PhaseProps } from "./parts";

export function ReactRequest({ view, turn }: PhaseProps): ReactNode {
  const t = useMessages(messages);
  const whole = textsOf(view.requests.at(turn.seq).sources);
  const fresh = textsOf(freshSources(view, turn));
  const names = view.settingsAt(turn.seq).tools.map(toolName);

  const firstTool = whole.split("\n\n").find((paragraph) => names.some((name) => paragraph.startsWith(`${name}: `)));
  const shown = turn.previous || !firstTool ? [fresh] : [firstTool, fresh];
  const count = whole.split("\n").length - shown.join("\n").split("\n").length;

  return <Sent shown={shown} whole={whole} rest={t(turn.previous ? "linesAgain" : "moreLines", { count })} />;
}

export function CallingRequest({ view, turn }: PhaseProps): ReactNode {
  const t = useMessages(messages);
  const { sources, tools } = view.requests.at(turn.seq);
  const fresh = freshSources(view, turn).map((source) => briefly(messageOf(source)));
  const [firstTool, ...otherTools] = tools;

  const whole = [
    `"tools": [${tools.map(inlineJson).join(",\n")}]`,
    ...sources.map((source) => inlineJson(chatMessage(messageOf(source)))),
  ].join("\n\n");

  if (turn.previous)
    return <Sent shown={fresh} whole={whole} rest={t("messagesAgain", { count: sources.length - fresh.length })} />;

  const schemas = firstTool ? [`"tools": [${inlineJson(firstTool)}${otherTools.length > 0 ? ", …" : ""}]`] : [];
  const rest = otherTools.length > 0 ? t("moreTools", { count: otherTools.length }) : t("wholeRequest");

  return <Sent shown={[...schemas, ...fresh]} whole={whole} rest={rest} />;
}

/** `rest` says what is folded away. It opens by itself if a narration speaks of something in it. */
function Sent({ shown, whole, rest }: { shown: string[]; whole: string; rest: string }): ReactNode {
  const t = useMessages(messages);
  const sought = use(SoughtContext);
  const [choice, setWhole] = useState<boolean>();
  const isWhole = choice ?? (sought !== undefined && hidesMatch(sought, whole, shown));

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-2 px-1 text-muted">
        <h4>{t("sent")}</h4>
        <button
          type="button"
          aria-expanded={isWhole}
          className="group flex min-h-[24px] items-center hover:text-ink"
          onClick={() => setWhole(!isWhole)}
        >
          {rest}
          <ChevronRight aria-hidden className="size-3.5 shrink-0 group-aria-expanded:rotate-90" />
        </button>
      </div>
      {(isWhole ? [whole] : shown).map((text, index) => (
        <Block key={index} tone={isWhole ? "neutral" : "user"}>
          {text}
        </Block>
      ))}
    </>
  );
}

function freshSources(view: PhaseProps["view"], turn: PhaseProps["turn"]): Source[] {
  const { rows } = sourceRows(view, turn);
  return rows
    .filter(({ source, change }) => (turn.previous ? change : source.message.role !== "system"))
    .map(({ source }) => source);
}

function textsOf(sources: readonly Source[]): string {
  return sources.map((source) => textOf(source).trimEnd()).join("\n");
}

function briefly(message: Message): string {
  if (message.role === "tool") return `tool ${message.callId}: ${message.content}`;

  const calls = message.role === "assistant" ? message.calls.map((call) => `\n${call.id}: ${callText(call)}`) : [];
  return `${message.role}: ${message.content}${calls.join("")}`;
}
