// A stream of Responses events.

import { asObject, asObjects, asText, type JsonObject } from "../../../core/json";
import { ResponsesReader } from "../../../protocols/responses/reader";
import { NO_WIRE, type StreamFormat } from "./stream-format";

const LAST = /^response\.(completed|incomplete|failed)$/;

const isEvent = ({ type }: JsonObject): boolean => asText(type).startsWith("response.");
const isLast = ({ type }: JsonObject): boolean => LAST.test(asText(type));

export const responsesStream: StreamFormat = {
  begins: isEvent,
  continues: (event, before) =>
    /^(ping|keepalive)$/.test(asText(event.type)) ||
    (isEvent(event) && event.type !== "response.created" && !isLast(before.at(-1) ?? {})),

  whole(events) {
    const last = events.find(isLast);
    const response = asObject((last ?? events[0])?.response);
    const done = asObjects(events.map(({ type, item }) => type === "response.output_item.done" && item));

    // Some servers leave out of their last word the items that they have streamed.
    const listed = asObjects(response.output);
    const output = listed.length >= done.length ? listed : done;
    const open = events.slice(events.findLastIndex(({ type }) => type === "response.output_item.done") + 1);

    return {
      body: {
        ...response,
        object: "response",
        output: last && output.length > 0 ? output : [...output, ...draftOf(open)],
      },
      isFinished: last !== undefined,
    };
  },
};

/** The items of which only the first pieces came. */
function draftOf(events: JsonObject[]): JsonObject[] {
  const reader = new ResponsesReader(NO_WIRE);
  for (const event of events) reader.add(event);
  const { content, reasoning, calls } = reader.message();

  return [
    ...(reasoning ? [{ type: "reasoning", summary: reasoning }] : []),
    ...(content ? [{ role: "assistant", content }] : []),
    ...calls.map(({ id, ...call }) => ({ type: "function_call", call_id: id, ...call })),
  ];
}
