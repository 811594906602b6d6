// Reads the parts of the AI SDK's model messages. Its steps and UI messages are read by way of them.

import { asObject, asText, asWritten, type Json, type JsonObject } from "../../../core/json";
import {
  callOf,
  extra,
  paragraphs,
  textOf,
  type Entry,
  type ReplyEntry,
  type ResultEntry,
} from "../../../protocols/conversation";
import { withoutToolParts } from "../../../protocols/unread";

/** These are for the application. No model reads them as words. */
const ASIDE = /^(tool-approval-|source|data-|redacted-reasoning$)/;

export function isOwnPart({ type, text, toolCallId }: JsonObject): boolean {
  return type === "reasoning" ? typeof text === "string" : asText(type).startsWith("tool-") && toolCallId !== undefined;
}

/** A tool that the provider runs has its result in the reply itself. */
export function replyEntries(parts: JsonObject[]): [ReplyEntry, ...Entry[]] {
  const ofType = (type: string): JsonObject[] => parts.filter((part) => part.type === type);
  const { text, others } = sorted(parts.filter(({ type }) => type !== "tool-call" && type !== "reasoning"));

  const reply: ReplyEntry = {
    kind: "reply",
    text,
    // Before version 5, `input` was `args`.
    calls: ofType("tool-call").map(({ toolCallId, toolName, input, args }) =>
      callOf(toolCallId, toolName, input ?? args),
    ),
    reasoning: paragraphs(ofType("reasoning").map((part) => asText(part.text ?? part.reasoning))),
  };

  return [reply, ...others];
}

/** Tells what is said from results and from the rest. */
export function sorted(parts: JsonObject[]): { text: string; others: Entry[] } {
  const isResult = ({ type }: JsonObject): boolean => type === "tool-result";
  const isAside = ({ type }: JsonObject): boolean => ASIDE.test(asText(type));
  const { said, strays } = withoutToolParts(
    parts.filter((part) => !isResult(part) && !isAside(part) && part.text !== ""),
  );
  const asides = parts.filter(isAside).map((part) => extra(asText(part.type), part));

  return { text: textOf(said), others: [...parts.filter(isResult).map(resultOf), ...asides, ...strays] };
}

/** Before version 5, a result was a plain value under `result`. */
function resultOf({ toolCallId, toolName, output, result, isError }: JsonObject): ResultEntry {
  const type = asText(asObject(output).type);

  return {
    kind: "result",
    id: asText(toolCallId),
    name: asText(toolName),
    text: output === undefined ? asWritten(result) : outputText(output),
    isError: isError === true || type.startsWith("error-") || type === "execution-denied",
  };
}

function outputText(output: Json): string {
  const { type, value, reason } = asObject(output);

  if (type === "execution-denied") return asText(reason) || "The call was denied.";
  if (type === "content") return textOf(value);
  return asWritten(/^(error-)?(text|json)$/.test(asText(type)) ? value : output);
}
