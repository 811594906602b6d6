// OpenTelemetry traces as OTLP JSON. Each trace with a model call is a conversation.

import { asText, asWritten, type Json } from "../../core/json";
import { callOf, usageOf, type Conversation, type Entry, type ReplyEntry } from "../../protocols/conversation";
import { messagesIn, toolsIn } from "./otlp-messages";
import { spansIn, type OtlpSpan } from "./otlp-spans";
import type { Importer } from "./transcript";

/** How far back to look for a second record of one model call. */
const NEIGHBOURS = 8;

export const otlp: Importer = {
  name: "otlp",
  read(values) {
    const traces = new Map<string, OtlpSpan[]>();
    for (const span of spansIn(values).sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (!traces.get(span.trace)?.push(span)) traces.set(span.trace, [span]);
    }

    return traces.size > 0
      ? [...traces.values()].filter((spans) => spans.some(isModelCall)).map(conversationOf)
      : undefined;
  },
};

function first({ attributes }: OtlpSpan, ...names: string[]): Json | undefined {
  return names.map((name) => attributes[name]).find((value) => value !== undefined);
}

function kindOf(span: OtlpSpan): string {
  return asText(
    first(span, "openinference.span.kind", "gen_ai.operation.name", "llm.request.type", "traceloop.span.kind"),
  );
}

function isModelCall(span: OtlpSpan): boolean {
  const kind = kindOf(span);
  return kind
    ? /^(llm|chat|completion|text_completion|generate_content)$/i.test(kind)
    : "gen_ai.request.model" in span.attributes;
}

const isToolCall = (span: OtlpSpan): boolean => /^(execute_)?tool$/i.test(kindOf(span));

/** Several layers may each record the same call. The innermost has the most detail. */
function innermostCalls(spans: OtlpSpan[]): Set<OtlpSpan> {
  const byId = new Map(spans.map((span) => [span.id, span]));
  const calls = spans.filter(isModelCall);
  const outputs = calls.map(({ attributes }) => JSON.stringify(messagesIn(attributes, "output")));
  const outer = new Set<OtlpSpan>();

  for (const [index, call] of calls.entries()) {
    for (let above = byId.get(call.parent); above && !outer.has(above); above = byId.get(above.parent))
      outer.add(above);

    for (let before = Math.max(0, index - NEIGHBOURS); before < index; before += 1) {
      const other = calls[before] as OtlpSpan;
      if (
        other.end >= call.end &&
        other.end > other.start &&
        outputs[before] === outputs[index] &&
        outputs[index] !== "[]"
      )
        outer.add(other);
    }
  }

  return new Set(calls.filter((call) => !outer.has(call)));
}

function conversationOf(spans: OtlpSpan[]): Conversation {
  const calls = innermostCalls(spans);
  const hasToolSpans = spans.some(isToolCall);
  const entries: Entry[] = [];
  const seen = new Set<string>();
  const run = new Set<object>();
  let reply: ReplyEntry | undefined;

  for (const span of spans) {
    if (calls.has(span)) {
      entries.push(...newInput(span, seen, hasToolSpans), (reply = replyOf(span)), ...unreadOutput(span));
    } else if (reply && isToolCall(span)) {
      entries.push(resultOf(span, reply, run));
    }
  }

  const tools = new Map([...calls].flatMap(({ attributes }) => toolsIn(attributes)).map((tool) => [tool.name, tool]));
  return { entries, tools: [...tools.values()] };
}

/** Each call's input repeats the history, so only what has not been seen is new. */
function newInput({ attributes }: OtlpSpan, seen: Set<string>, hasToolSpans: boolean): Entry[] {
  const counts = new Map<string, number>();

  return messagesIn(attributes, "input").filter((entry) => {
    const text = JSON.stringify(entry);
    counts.set(text, (counts.get(text) ?? 0) + 1);

    const key = `${counts.get(text)}:${text}`;
    const isKnown = entry.kind === "reply" || (entry.kind === "result" && hasToolSpans) || seen.has(key);
    return !isKnown && seen.add(key);
  });
}

function unreadOutput({ attributes }: OtlpSpan): Entry[] {
  return messagesIn(attributes, "output").filter((entry) => entry.kind === "extra" && entry.unread);
}

function replyOf(span: OtlpSpan): ReplyEntry {
  const said = messagesIn(span.attributes, "output").find((entry) => entry.kind === "reply");
  const finish = asWritten(
    first(span, "gen_ai.response.finish_reasons", "gen_ai.completion.0.finish_reason", "llm.finish_reason"),
  );

  return {
    ...(said ?? { kind: "reply", text: asText(first(span, "output.value")), calls: [] }),
    start: span.start,
    end: span.end,
    truncated: /length|max_tokens/.test(finish),
    model: asText(first(span, "gen_ai.response.model", "gen_ai.request.model", "llm.model_name")),
    usage: usageOf(
      first(span, "gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens", "llm.token_count.prompt"),
      first(span, "gen_ai.usage.output_tokens", "gen_ai.usage.completion_tokens", "llm.token_count.completion"),
    ),
  };
}

/** A tool span whose call the reply did not record still proves that there was one. */
function resultOf(span: OtlpSpan, reply: ReplyEntry, run: Set<object>): Entry {
  const id = asText(first(span, "gen_ai.tool.call.id", "tool.id", "tool_call.id"));
  const name = asText(first(span, "gen_ai.tool.name", "tool.name")) || span.name;
  const waiting = reply.calls.filter((each) => !run.has(each));

  let call = waiting.find((each) => id && each.id === id) ?? waiting.find((each) => each.name === name);
  if (!call) {
    call = callOf(
      id,
      name,
      first(span, "gen_ai.tool.call.arguments", "input.value", "gcp.vertex.agent.tool_call_args"),
    );
    reply.calls.push(call);
  }
  run.add(call);

  const text = asWritten(first(span, "gen_ai.tool.call.result", "output.value", "gcp.vertex.agent.tool_response"));
  return { kind: "result", id: call.id, name: call.name, text, isError: span.failed, start: span.start, end: span.end };
}
