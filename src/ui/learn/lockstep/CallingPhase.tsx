// What function calling sends, receives or does in one phase, as it is on the wire.

import type { ReactNode } from "react";
import type { AssistantMessage } from "../../../core/messages";
import { messageOf } from "../../../core/request";
import { argumentsOf } from "../../../core/tool";
import { chatMessage } from "../../../protocols/chat/messages";
import { sourceRows } from "../../../views/sources";
import { replyOf } from "../../../views/turns";
import { Notice } from "../../controls/Notice";
import { useMessages } from "../../i18n/catalogue";
import { usedRange } from "../../turns/ParsedText";
import { messages } from "./messages";
import { Block, callText, Caption, Execution, ModelFailure, Sent, type PhaseProps } from "./parts";

const json = (value: unknown): string => JSON.stringify(value, null, 1).replace(/\n */g, " ");

export function CallingPhase({ view, turn, phase }: PhaseProps): ReactNode {
  const t = useMessages(messages);
  const reply = replyOf(turn)?.message;

  if (phase === "request") {
    const { request, rows } = sourceRows(view, turn);
    const firstNew = rows.find(({ change }) => change);

    return (
      <>
        <Caption>{t("sent")}</Caption>
        <div className="flex flex-col gap-1">
          <Sent isNew={!turn.previous}>{`"tools": [\n${request.tools.map(json).join(",\n")} ]`}</Sent>
          {rows.map((row) => (
            <Sent key={row.source.key} isNew={!turn.previous || row.change !== undefined} leads={row === firstNew}>
              {json(chatMessage(messageOf(row.source)))}
            </Sent>
          ))}
        </div>
      </>
    );
  }

  if (!reply) return <ModelFailure turn={turn} />;
  if (phase === "execute") return <Execution turn={turn} />;

  if (phase === "observe") {
    return (
      <>
        <Caption>{t("added")}</Caption>
        {turn.calls.map(({ seq, call, finished }) => (
          <Block key={seq} tone="user">
            {'{ "role": "tool", "tool_call_id": '}
            <mark className={usedRange} title={callText(call)}>
              {json(call.id)}
            </mark>
            {`,\n  "content": ${json(finished?.message.content ?? "")} }\n`}
            <span className="text-muted">↳ {callText(call)}</span>
          </Block>
        ))}
      </>
    );
  }

  return (
    <>
      <Caption>{t("wrote")}</Caption>
      <Written reply={reply} marks={phase === "parse"} />
      {phase === "parse" && <Reading reply={reply} />}
    </>
  );
}

function Written({ reply: { content, calls }, marks }: { reply: AssistantMessage; marks: boolean }): ReactNode {
  const used = (text: string): ReactNode =>
    marks ? <mark className={`inline-block leading-snug ${usedRange}`}>{json(text)}</mark> : json(text);

  return (
    <Block tone="model">
      <div className="leading-[1.7] in-[.presenting]:leading-snug">
        <span
          className={marks && calls.length > 0 ? "in-[.presenting]:hidden" : ""}
        >{`"content": ${json(content || null)}${calls.length > 0 ? ",\n" : ""}`}</span>
        {calls.length > 0 && '"tool_calls": ['}
        {calls.map((call, index) => (
          <span key={call.id}>
            {`\n{"id": ${json(call.id)}, "function": {\n  "name": `}
            {used(call.name)}
            {',\n  "arguments": '}
            {used(call.arguments)}
            {`}}${index === calls.length - 1 ? "]" : ","}`}
          </span>
        ))}
      </div>
    </Block>
  );
}

function Reading({ reply: { content, calls } }: { reply: AssistantMessage }): ReactNode {
  const t = useMessages(messages);
  if (calls.length === 0)
    return (
      <>
        <Caption>{t("read")}</Caption>
        <Notice tone="passed">{t("answer", { answer: content })}</Notice>
      </>
    );

  return (
    <>
      <Caption>{t("read")}</Caption>
      {calls.map((call) =>
        argumentsOf(call).ok ? (
          <Block key={call.id} tone="tool">
            {callText(call)}
          </Block>
        ) : (
          <Notice key={call.id} tone="failed">
            {t("notJson")}
          </Notice>
        ),
      )}
      <Notice>
        {t("byId")} {content && t("uncheckedText")}
      </Notice>
    </>
  );
}
