// A stream of Gemini's chunks, each of which has the form of a whole response.

import { asObject, asObjects, type JsonObject } from "../../../core/json";
import type { StreamFormat } from "./stream-format";

const isChunk = ({ candidates }: JsonObject): boolean => Array.isArray(candidates);
const hasFinished = ({ candidates }: JsonObject): boolean =>
  asObjects(candidates).some((each) => each.finishReason ?? each.finish_reason);

export const geminiStream: StreamFormat = {
  begins: (event) => isChunk(event) && !hasFinished(event),
  continues: (event, before) =>
    isChunk(event) ? !hasFinished(before.findLast(isChunk) ?? {}) : "usageMetadata" in event,

  whole(events) {
    const pieces = events.flatMap(({ candidates }) => asObjects(candidates));
    const indexes = new Set(pieces.map(({ index }) => index ?? 0));
    const candidates = [...indexes].map((index) => joined(pieces.filter((piece) => (piece.index ?? 0) === index)));

    return { body: { ...latestOf(events), candidates }, isFinished: events.some(hasFinished) };
  },
};

function joined(pieces: JsonObject[]): JsonObject {
  const parts = pieces.flatMap(({ content }) => asObjects(asObject(content).parts));
  return { ...latestOf(pieces), content: { role: "model", parts } };
}

function latestOf(chunks: JsonObject[]): JsonObject {
  return Object.fromEntries(chunks.flatMap((chunk) => Object.entries(chunk)));
}
