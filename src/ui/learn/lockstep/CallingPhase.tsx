// What function calling sends, receives or does in one phase, as it is on the wire.

import type { ReactNode } from "react";
import type { AssistantMessage } from "../../../core/messages";
import { argumentsOf } from "../../../core/tool";
import { replyOf, type TurnView } from "../../../views/turns";
import { useMessages } from "../../i18n/catalogue";
import { usedRange } from "../../turns/ParsedText";
import { messages } from "./messages";
import { Answer, Block, callText, Caption, Execution, inlineJson, Remark, type PhaseProps } from "./parts";
import { CallingRequest } from "./Requests";

export function CallingPhase(props: PhaseProps): ReactNode {
  const t = useMessages(messages);
  const { turn, frame } = props;
  const reply = replyOf(turn);

  if (frame.phase === "request") return <CallingRequest {...props} />;
  if (!reply) return null;
  if (frame.phase === "execute") return <Execution turn={turn} />;
  if (frame.phase === "observe") return <Added turn={turn} />;

  const { message, truncated } = reply;
  if (message.calls.length === 0) {
    return (
      <>
        <Caption>{t(frame.phase === "parse" ? "readNoCalls" : "wrote")}</Caption>
        <Answer label='"content":' text={message.content} />
      </>
    );
  }
  if (frame.phase === "reply") return <Written {...message} />;

  // The text beside the calls matters where the other side has just had an invention cut off.
  const showsText = Boolean(message.content && frame.react?.parse?.repairs.includes("invented_observation"));
  return <Reading message={message} showsText={showsText} isTruncated={truncated} />;
}

function Written({ content, calls }: AssistantMessage): ReactNode {
  const t = useMessages(messages);
  const written = calls.map(
    ({ id, name, arguments: args }) =>
      `{"id": ${inlineJson(id)}, "function": {\n  "name": ${inlineJson(name)},\n  "arguments": ${inlineJson(args)}}}`,
  );

  return (
    <>
      <Caption>{t("wrote")}</Caption>
      <Block tone="model">{`"content": ${inlineJson(content || null)},\n"tool_calls": [\n${written.join(",\n")}]`}</Block>
    </>
  );
}

interface ReadingProps {
  message: AssistantMessage;
  showsText: boolean;
  isTruncated: boolean;
}

function Reading({ message: { content, calls }, showsText, isTruncated }: ReadingProps): ReactNode {
  const t = useMessages(messages);
  const readable = calls.filter((call) => argumentsOf(call).ok);

  const fields = calls.map(({ id, name, arguments: args }) => (
    <p key={id}>
      {'"name": '}
      <Used value={name} />
      {',\n"arguments": '}
      <Used value={args} />
    </p>
  ));

  return (
    <>
      <Caption>{t("read")}</Caption>
      <Block tone="model">{showsText ? `"content": ${inlineJson(content)},\n"tool_calls": […]` : fields}</Block>
      {readable.length > 0 && <Block tone="tool">{readable.map((call) => `→ ${callText(call)}`).join("\n")}</Block>}
      {readable.length < calls.length && <Remark tone="failed">{t("notJson")}</Remark>}
      {isTruncated && <Remark tone="harness">{t("flaggedCut")}</Remark>}
      {showsText && <Remark tone="harness">{t("uncheckedText")}</Remark>}
    </>
  );
}

function Added({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const results = turn.calls.flatMap(({ finished }) => finished?.message ?? []);

  return (
    <>
      <Caption>{t(results.length > 0 ? "added" : "nothingAdded")}</Caption>
      {results.map(({ callId, content }, index) => (
        <Block key={index} tone="user">
          {'{"role": "tool",\n "tool_call_id": '}
          <Used value={callId} />
          <span className="break-all">{`,\n "content": ${inlineJson(content)}}`}</span>
        </Block>
      ))}
    </>
  );
}

function Used({ value }: { value: string }): ReactNode {
  return <mark className={usedRange}>{inlineJson(value)}</mark>;
}
