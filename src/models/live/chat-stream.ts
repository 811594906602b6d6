// Builds a reply from Chat Completions chunks, in every shape that real servers send.

import { asNumber, asObject, asObjects, asText, asWritten, isObject, type JsonObject } from "../../core/json";
import type { AssistantMessage, ToolCall } from "../../core/messages";
import type { Usage } from "../../core/model";
import { argumentsOf } from "../../core/tool";
import { usageOf, type Accumulator } from "./wire";

interface OpenCall extends ToolCall {
  index?: number;
  /** Gemini's signature. */
  extra: JsonObject;
}

export class ChatStream implements Accumulator {
  ending: Accumulator["ending"];
  usage?: Usage;
  private content = "";
  private readonly calls: OpenCall[] = [];
  /** Reasoning and signatures, under the names that the server gave them. */
  private readonly fields: JsonObject = {};

  constructor(private readonly author: string) {}

  add(chunk: JsonObject): void {
    this.usage = usageOf(chunk.usage) ?? this.usage;

    const [choice = {}] = asObjects(chunk.choices);
    const delta = asObject(choice.delta ?? choice.message);
    this.content += asText(delta.content) + asText(delta.refusal);
    this.addReasoning(delta);
    for (const fragment of asObjects(delta.tool_calls)) this.addFragment(fragment);

    const reason = choice.finish_reason;
    if (reason && this.ending !== "truncated") {
      this.ending = reason === "length" ? "truncated" : reason === "content_filter" ? "filtered" : "complete";
    }
  }

  message(): AssistantMessage {
    const reasoning = asText(this.fields.reasoning_content ?? this.fields.reasoning);
    const extras = this.calls.map(({ extra }) => extra);
    const hasOpaque = [this.fields, ...extras].some((each) => Object.keys(each).length > 0);

    return {
      role: "assistant",
      content: this.content,
      calls: this.calls.map(({ index, extra, ...call }) => call),
      ...(reasoning && { reasoning }),
      ...(hasOpaque && { opaque: { author: this.author, fields: { ...this.fields }, calls: extras } }),
    };
  }

  private addReasoning(delta: JsonObject): void {
    for (const name of ["reasoning_content", "reasoning"]) {
      if (asText(delta[name])) this.fields[name] = asText(this.fields[name]) + asText(delta[name]);
    }

    const details = asObjects(delta.reasoning_details);
    if (details.length > 0) this.fields.reasoning_details = [...asObjects(this.fields.reasoning_details), ...details];
    if (isObject(delta.extra_content)) this.fields.extra_content = delta.extra_content;
  }

  private addFragment(fragment: JsonObject): void {
    const { name, arguments: written } = asObject(fragment.function);
    const piece = { id: asText(fragment.id), name: asText(name), index: asNumber(fragment.index) };

    let call = this.ownerOf(piece);
    if (!call) this.calls.push((call = { ...piece, arguments: "", extra: {} }));

    call.id ||= piece.id;
    call.name ||= piece.name;
    call.arguments += asWritten(written);
    if (isObject(fragment.extra_content)) call.extra.extra_content = fragment.extra_content;
  }

  private ownerOf({ id, name, index }: Pick<OpenCall, "id" | "name" | "index">): OpenCall | undefined {
    const byIndex = this.calls.findLast((call) => call.index === index);
    const byId = id ? this.calls.findLast((call) => call.id === id) : undefined;
    if (id && !byId) return byIndex && !byIndex.name ? byIndex : undefined;

    // Some servers give every call the same index, or id, or none. A name after whole arguments starts another.
    const known = byId && byIndex?.id === id ? byIndex : (byId ?? byIndex);
    const isAnother = known?.name && (known.name !== name || (known.arguments && argumentsOf(known).ok));
    if (name) return isAnother ? undefined : known;

    // A fragment with no name never starts a call, even under an index that has not been seen.
    return known ?? this.calls.at(-1);
  }
}
