// Builds a reply from Responses events. Deltas are for display; the terminal event has the last word.

import { asObject, asObjects, asText, asWritten, type JsonObject } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import type { Usage } from "../../core/model";
import { joinedText, paragraphs } from "../conversation";
import { openAiUsage } from "../openai";
import type { Ending, ReplyReader } from "../protocol";
import { reasonIn } from "../reason";
import { withoutRepeats } from "../repeats";
import { authorOf, type Wire } from "../wire";
import { thoughtIn } from "./conversation";

export class ResponsesReader implements ReplyReader {
  ending?: Ending;
  usage?: Usage;
  responseId?: string;
  private readonly draft = { content: "", reasoning: "" };
  private readonly openCalls: JsonObject[] = [];
  private items: JsonObject[] = [];

  constructor(private readonly wire: Wire) {}

  get partCount(): number {
    return Math.max(this.openCalls.length, this.items.length);
  }

  add(event: JsonObject): void {
    const type = asText(event.type).replace(/^response\./, "");
    const delta = asText(event.delta);
    const item = asObject(event.item);

    if (type === "output_text.delta" || type === "refusal.delta") this.draft.content += delta;
    if (type === "reasoning_text.delta" || type === "reasoning_summary_text.delta") this.draft.reasoning += delta;
    if (type === "output_item.added" && item.type === "function_call") this.openCalls.push({ ...item });
    if (type === "output_item.done") this.items.push(item);
    if (type === "completed" || type === "incomplete" || type === "failed") this.finish(asObject(event.response), type);

    if (type === "function_call_arguments.delta") {
      const call = this.openCalls.find(({ id }) => id === event.item_id) ?? this.openCalls.at(-1);
      if (call) call.arguments = asText(call.arguments) + delta;
    }
  }

  addWhole(body: JsonObject): void {
    if (Array.isArray(body.output) && body.status !== "queued" && body.status !== "in_progress")
      this.finish(body, "completed");
  }

  message(): AssistantMessage {
    const isFinal = this.ending !== undefined && this.items.length > 0;
    const texts = this.ofType("message").map((item) => joinedText(item.content));
    const reasoning = paragraphs(this.ofType("reasoning").map(thoughtIn)) || this.draft.reasoning;
    const opaque = this.opaque();

    const calls = (isFinal ? this.ofType("function_call") : this.openCalls).map((call) => ({
      id: asText(call.call_id),
      name: asText(call.name),
      arguments: asWritten(call.arguments),
    }));

    return {
      role: "assistant",
      content: isFinal ? paragraphs(texts) : this.draft.content,
      calls: withoutRepeats(calls),
      ...(reasoning && { reasoning }),
      ...(opaque && { opaque }),
    };
  }

  parts(): JsonObject[] {
    return this.items;
  }

  private ofType(type: string): JsonObject[] {
    return this.items.filter((item) => item.type === type);
  }

  private opaque(): JsonObject | undefined {
    // A reasoning item with only an id is refused when it comes back.
    const sealed = this.ofType("reasoning").filter((item) => item.encrypted_content || asObjects(item.content).length);
    const phase = asText(this.ofType("message")[0]?.phase);
    if (sealed.length === 0 && !phase) return undefined;

    // Reasoning goes back first, so the others' ids are of use only if that is where it stood.
    const rest = this.items.slice(sealed.length);
    const keepsIds = sealed.length > 0 && rest.every(({ type, id }) => id && type !== "reasoning");
    const followers = rest.map(({ type, id }) => ({ type: asText(type), id: asText(id) }));

    return { author: authorOf(this.wire), reasoning: sealed, ...(phase && { phase }), ...(keepsIds && { followers }) };
  }

  private finish(response: JsonObject, type: string): void {
    const output = asObjects(response.output);
    const hasCalls = output.some(({ type: kind }) => kind === "function_call");

    // A gateway's last word may leave out the calls that it has streamed.
    if (output.length > 0) this.items = hasCalls ? output : [...output, ...this.ofType("function_call")];

    this.usage = openAiUsage(response.usage);
    this.responseId = asText(response.id);
    this.ending ??= this.endingOf(response, [type, response.status]);
  }

  /** The name of the event and the status of its response need not agree. */
  private endingOf({ error, incomplete_details: details }: JsonObject, statuses: unknown[]): Ending {
    const failure = ["failed", "cancelled"].find((status) => statuses.includes(status));
    if (failure) return { kind: "failed", reason: reasonIn(error) || failure };
    if (asObject(details).reason === "content_filter") return { kind: "filtered", reason: "content_filter" };

    // llama.cpp calls a reply complete even when it stopped at the limit.
    const isAtLimit = (this.usage?.output ?? 0) >= (this.wire.maxTokens ?? Infinity);
    return { kind: statuses.includes("incomplete") || isAtLimit ? "truncated" : "complete" };
  }
}
