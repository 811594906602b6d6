// A run as an OpenTelemetry trace in OTLP JSON, following the GenAI semantic conventions.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { pretty } from "../../core/json";
import { DEFAULT_LOOP } from "../../core/settings";
import { isCompleted } from "../../core/stop";
import { statusOf } from "../../views/report";
import type { RunView } from "../../views/run-view";
import { callsIn, type AgentView, type CallView, type Item, type TurnView } from "../../views/turns";
import { encode, type Attributes } from "./otlp-attributes";
import { chatAttributes } from "./otlp-chat";

const KIND = { internal: 1, client: 3 };
const STATUS_ERROR = 2;

interface Draft {
  name: string;
  seq: number;
  end: number;
  /** The event of the span that holds it, if that is not the run's own. */
  parent?: number;
  kind: number;
  error?: string;
  attributes: Attributes;
}

export function otlpTrace(view: RunView): string {
  const agent = view.start.scenario.loop ?? DEFAULT_LOOP;
  const root: Draft = {
    name: `invoke_agent ${agent}`,
    seq: 0,
    end: view.last,
    kind: KIND.internal,
    error: statusOf(view) === "failed" ? view.stop?.reason : undefined,
    attributes: agentAttributes(agent),
  };

  const drafts = [root, ...view.turns.items.flatMap((item) => spansOf(view, item))];
  const scopeSpans = [{ scope: { name: "loopglass" }, spans: drafts.map(spanWriter(view)) }];

  return pretty({ resourceSpans: [{ resource: { attributes: encode({ "service.name": "loopglass" }) }, scopeSpans }] });
}

function spansOf(view: RunView, item: Item): Draft[] {
  const parent = item.within?.started.seq;

  return [
    ...(item.kind === "turn" ? [{ ...chatSpan(view, item), parent }] : []),
    ...callsIn(item).flatMap((call) => [
      { ...toolSpan(view, call), parent },
      ...(call.agent ? [agentSpan(view, call.agent)] : []),
    ]),
  ];
}

function agentSpan(view: RunView, { started: { seq, of, name }, stopped }: AgentView): Draft {
  return {
    name: `invoke_agent ${name}`,
    seq,
    end: stopped?.seq ?? view.last,
    parent: of,
    kind: KIND.internal,
    error: stopped && !isCompleted(stopped.stop) ? stopped.stop.reason : undefined,
    attributes: agentAttributes(name),
  };
}

function agentAttributes(name: string): Attributes {
  return { "gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": name, "gen_ai.provider.name": "loopglass" };
}

function spanWriter({ events, start }: RunView): (draft: Draft) => object {
  const hash = bytesToHex(sha256(utf8ToBytes(JSON.stringify([start, events.at(-1)]))));
  const idOf = (seq: number): string => hash.slice(32, 40) + (seq + 1).toString(16).padStart(8, "0");

  // The event's number, in microseconds, keeps spans in order where the run took no time.
  const timeOf = (seq: number): string =>
    String(
      (BigInt(Date.parse(start.date) || 0) * 1000n + BigInt(Math.round((events[seq]?.at ?? 0) * 1000) + seq)) * 1000n,
    );

  return ({ name, seq, end, parent = 0, kind, error, attributes }) => ({
    traceId: hash.slice(0, 32),
    spanId: idOf(seq),
    parentSpanId: seq > 0 ? idOf(parent) : undefined,
    name,
    kind,
    startTimeUnixNano: timeOf(seq),
    endTimeUnixNano: timeOf(end),
    attributes: encode({ ...attributes, "error.type": error }),
    status: error ? { code: STATUS_ERROR } : {},
  });
}

function chatSpan(view: RunView, turn: TurnView): Draft {
  const attributes = chatAttributes(turn, view.requests.at(turn.seq));

  return {
    name: `chat ${attributes["gen_ai.request.model"]}`,
    seq: turn.seq,
    end: turn.ending?.seq ?? turn.seq,
    kind: KIND.client,
    error: turn.ending?.type === "model.failed" ? turn.ending.stop.reason : undefined,
    attributes,
  };
}

function toolSpan(view: RunView, { seq, call, agent, finished }: CallView): Draft {
  return {
    name: `execute_tool ${call.name}`,
    seq,
    end: finished?.seq ?? (agent ? view.last : seq),
    kind: KIND.internal,
    error: finished?.message.isError ? (finished.problem?.code ?? "tool_error") : undefined,
    attributes: {
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": call.name,
      "gen_ai.tool.call.id": call.id,
      "gen_ai.tool.call.arguments": call.arguments,
      "gen_ai.tool.call.result": finished?.message.content,
    },
  };
}
