// A stream of Anthropic's events.

import { asObject, asText, type JsonObject } from "../../../core/json";
import { AnthropicReader } from "../../../protocols/anthropic/reader";
import { NO_WIRE, type StreamFormat } from "./stream-format";

export const anthropicStream: StreamFormat = {
  begins: ({ type }) => type === "message_start",
  continues: ({ type }) => /^(content_block_\w+|message_(delta|stop)|ping)$/.test(asText(type)),

  whole(events) {
    const reader = new AnthropicReader(NO_WIRE);
    for (const event of events) reader.add(event);

    const { model = null } = asObject(events[0]?.message);
    const { stop_reason = null } = asObject(events.findLast(({ type }) => type === "message_delta")?.delta);
    const body = { role: "assistant", model, stop_reason, content: blocksOf(reader), usage: usageIn(events) };

    return { body, isFinished: reader.ending !== undefined && reader.ending.kind !== "failed" };
  },
};

/** A call's input stays as the model wrote it, even if that is no JSON. */
function blocksOf(reader: AnthropicReader): JsonObject[] {
  const written = new Map(reader.message().calls.map((call) => [call.id, call.arguments]));
  return reader
    .parts()
    .map((block) => ({ ...block, ...(block.type === "tool_use" && { input: written.get(asText(block.id)) ?? "" }) }));
}

/** Each figure is a total so far, and null stands for no news. */
function usageIn(events: JsonObject[]): JsonObject {
  const figures = events.flatMap(({ usage, message }) => Object.entries(asObject(usage ?? asObject(message).usage)));
  return Object.fromEntries(figures.filter(([, figure]) => figure !== null));
}
