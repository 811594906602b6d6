// OpenTelemetry's own serialiser, given the same spans, must write what our exporter wrote.

import { JsonTraceSerializer } from "@opentelemetry/otlp-transformer";
import { expect, test } from "vitest";
import { otlpTrace } from "../src/formats/exports/otlp";
import { play } from "../src/runner/run.fixture";
import { loadBundled } from "../src/scenarios/list";

const plain = ({ stringValue, doubleValue, intValue, arrayValue }) =>
  stringValue ?? doubleValue ?? arrayValue?.values.map(plain) ?? Number(intValue);
const attributesOf = (list) => Object.fromEntries(list.map(({ key, value }) => [key, plain(value)]));
const timeOf = (nanoseconds) => [Number(nanoseconds.slice(0, -9)), Number(nanoseconds.slice(-9))];

test("a trace is what the OpenTelemetry SDK would send", async () => {
  const ours = JSON.parse(otlpTrace((await play(await loadBundled("cart-total"))).view));
  const [
    {
      resource,
      scopeSpans: [{ scope, spans }],
    },
  ] = ours.resourceSpans;
  const shared = {
    resource: { attributes: attributesOf(resource.attributes) },
    instrumentationScope: scope,
    links: [],
    events: [],
  };

  const readable = spans.map(({ traceId, spanId, parentSpanId, kind, ...span }) => ({
    ...shared,
    name: span.name,
    kind: kind - 1,
    status: { code: span.status.code ?? 0 },
    attributes: attributesOf(span.attributes),
    startTime: timeOf(span.startTimeUnixNano),
    endTime: timeOf(span.endTimeUnixNano),
    parentSpanContext: parentSpanId && { traceId, spanId: parentSpanId },
    spanContext: () => ({ traceId, spanId }),
  }));

  expect(JSON.parse(new TextDecoder().decode(JsonTraceSerializer.serializeRequest(readable)))).toMatchObject(ours);
});
