// Finds the spans in any of OTLP JSON's envelopes, and turns their flat attributes back into objects.

import { asObject, asObjects, asText, asWritten, isObject, type Json, type JsonObject } from "../../core/json";

export interface OtlpSpan {
  trace: string;
  id: string;
  parent: string;
  name: string;
  /** Milliseconds. */
  start: number;
  end: number;
  failed: boolean;
  attributes: JsonObject;
}

const ENVELOPES = ["resourceSpans", "batches", "scopeSpans", "instrumentationLibrarySpans", "spans"];

export function spansIn(value: Json): OtlpSpan[] {
  if (Array.isArray(value)) return value.flatMap(spansIn);
  if (!isObject(value)) return [];
  if (!("spanId" in value)) return ENVELOPES.flatMap((name) => spansIn(value[name] ?? null));

  const { code } = asObject(value.status);
  return [
    {
      trace: asText(value.traceId),
      id: asText(value.spanId),
      parent: asText(value.parentSpanId),
      name: asText(value.name),
      start: Number(asWritten(value.startTimeUnixNano)) / 1e6 || 0,
      end: Number(asWritten(value.endTimeUnixNano)) / 1e6 || 0,
      failed: code === 2 || code === "STATUS_CODE_ERROR",
      attributes: attributesOf(value.attributes),
    },
  ];
}

function attributesOf(list: Json | undefined): JsonObject {
  return Object.fromEntries(asObjects(list).map(({ key, value }) => [asText(key), valueOf(asObject(value))]));
}

function valueOf({ arrayValue, kvlistValue, intValue, ...plain }: JsonObject): Json {
  if (arrayValue) return asObjects(asObject(arrayValue).values).map(valueOf);
  if (kvlistValue) return attributesOf(asObject(kvlistValue).values);

  return intValue === undefined ? (Object.values(plain)[0] ?? null) : Number(asWritten(intValue));
}

/** `prefix.0.role` and `prefix.1.role` become a list of two objects, each with the rest of its keys. */
export function listAt(attributes: JsonObject, prefix: string): JsonObject[] {
  const items = new Map<number, [string, Json][]>();

  for (const [key, value] of Object.entries(attributes)) {
    const [, index, rest] = key.startsWith(`${prefix}.`)
      ? (/^(\d+)\.(.+)/.exec(key.slice(prefix.length + 1)) ?? [])
      : [];
    if (rest) items.set(Number(index), [...(items.get(Number(index)) ?? []), [rest, value]]);
  }

  return [...items].sort(([a], [b]) => a - b).map(([, fields]) => Object.fromEntries(fields));
}
