// A stream of Chat Completions chunks.

import { asObject, asObjects, isObject, type JsonObject } from "../../../core/json";
import { chatMessage } from "../../../protocols/chat/messages";
import { ChatReader } from "../../../protocols/chat/reader";
import { NO_WIRE, type StreamFormat } from "./stream-format";

export const chatStream: StreamFormat = {
  begins: isChunk,
  continues: (event, before) => (isChunk(event) || isCount(event)) && !startsAnother(event, before),

  whole(events) {
    const indexes = new Set(events.flatMap(({ choices }) => asObjects(choices).map(indexOf)));
    const readers = [...indexes].sort().map((index) => readChoice(events, index));
    const { model = null } = events.findLast((event) => event.model) ?? {};
    const { usage = null } = events.findLast((event) => event.usage) ?? {};

    return {
      body: { model, usage, choices: readers.map(choiceOf) },
      isFinished: readers.every(({ ending }) => ending && ending.kind !== "failed"),
    };
  },
};

/** Some servers put an empty delta beside a whole message. */
function isChunk({ object, choices }: JsonObject): boolean {
  return object === "chat.completion.chunk" || asObjects(choices).some(({ delta, message }) => delta && !message);
}

/** A chunk that only counts tokens or gives filters' verdicts, as Azure's first and most servers' last do. */
function isCount({ choices }: JsonObject): boolean {
  return Array.isArray(choices) && !asObjects(choices).some(({ message }) => message);
}

/** Some gateways give every chunk an id of its own, so an id tells nothing. A role after a finish does. */
function startsAnother({ id, choices }: JsonObject, before: JsonObject[]): boolean {
  const [choice] = asObjects(choices);
  const { role, content, tool_calls: calls } = asObject(choice?.delta);
  if (!choice || !(role || content || calls)) return false;

  const previous = before.findLast((event) =>
    asObjects(event.choices).some((each) => indexOf(each) === indexOf(choice)),
  );
  const hasFinished = asObjects(previous?.choices).some(({ finish_reason: reason }) => reason);
  const isOpening = Boolean(role) && !content && !calls && !choice.finish_reason;
  const hasNewId = Boolean(previous?.id) && id !== previous?.id;

  return hasFinished ? hasNewId || isOpening : hasNewId && isOpening;
}

function indexOf({ index }: JsonObject): number {
  return typeof index === "number" ? index : 0;
}

function readChoice(events: JsonObject[], index: number): ChatReader {
  const reader = new ChatReader(NO_WIRE);

  for (const event of events) {
    const choices = asObjects(event.choices).filter((choice) => indexOf(choice) === index);
    reader.add({ ...event, choices: choices.map(withModernCall) });
  }

  return reader;
}

function withModernCall(choice: JsonObject): JsonObject {
  const delta = asObject(choice.delta);
  if (!isObject(delta.function_call)) return choice;

  return { ...choice, delta: { ...delta, tool_calls: [{ index: 0, function: delta.function_call }] } };
}

function choiceOf(reader: ChatReader): JsonObject {
  const message = reader.message();

  return {
    message: { ...chatMessage(message), reasoning: message.reasoning ?? null },
    finish_reason: reader.ending?.kind === "truncated" ? "length" : null,
  };
}
