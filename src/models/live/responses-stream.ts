// Builds a reply from Responses events. Deltas are for display; the terminal event has the last word.

import { asObject, asObjects, asText, asWritten, type JsonObject } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import type { Usage } from "../../core/model";
import { ProblemError } from "../../core/problem";
import { problem } from "../problems";
import { usageOf, type Accumulator } from "./wire";

export class ResponsesStream implements Accumulator {
  ending: Accumulator["ending"];
  usage?: Usage;
  responseId?: string;
  private readonly draft = { content: "", reasoning: "" };
  private readonly openCalls: JsonObject[] = [];
  private items: JsonObject[] = [];

  constructor(private readonly author: string) {}

  add(event: JsonObject): void {
    const type = asText(event.type).replace(/^response\./, "");
    const delta = asText(event.delta);
    const item = asObject(event.item);

    if (type === "output_text.delta" || type === "refusal.delta") this.draft.content += delta;
    if (type === "reasoning_text.delta" || type === "reasoning_summary_text.delta") this.draft.reasoning += delta;
    if (type === "output_item.added" && item.type === "function_call") this.openCalls.push({ ...item });
    if (type === "output_item.done") this.items.push(item);
    if (type === "completed" || type === "incomplete" || type === "failed") this.finish(asObject(event.response), type);
    if (type === "error") throw streamError(event);

    if (type === "function_call_arguments.delta") {
      const call = this.openCalls.find(({ id }) => id === event.item_id) ?? this.openCalls.at(-1);
      if (call) call.arguments = asText(call.arguments) + delta;
    }
  }

  message(): AssistantMessage {
    const isFinal = this.ending !== undefined && this.items.length > 0;
    const ofType = (type: string): JsonObject[] => this.items.filter((item) => item.type === type);

    const content = isFinal ? textsIn(ofType("message"), "content") : this.draft.content;
    const reasoning =
      textsIn(ofType("reasoning"), "summary") || textsIn(ofType("reasoning"), "content") || this.draft.reasoning;
    const calls = (isFinal ? ofType("function_call") : this.openCalls).map((call) => ({
      id: asText(call.call_id),
      name: asText(call.name),
      arguments: asWritten(call.arguments),
    }));

    // A reasoning item with only an id is refused when it comes back.
    const sealed = ofType("reasoning").filter((item) => item.encrypted_content || asObjects(item.content).length > 0);
    const phase = asText(ofType("message")[0]?.phase);
    const opaque = (sealed.length > 0 || phase) && { author: this.author, reasoning: sealed, ...(phase && { phase }) };

    return { role: "assistant", content, calls, ...(reasoning && { reasoning }), ...(opaque && { opaque }) };
  }

  private finish(response: JsonObject, type: string): void {
    const statuses = [type, response.status];
    if (statuses.includes("failed")) throw streamError(asObject(response.error));

    const output = asObjects(response.output);
    if (output.length > 0) this.items = output;
    this.usage = usageOf(response.usage);
    this.responseId = asText(response.id);

    const isFiltered = asObject(response.incomplete_details).reason === "content_filter";
    this.ending = isFiltered ? "filtered" : statuses.includes("incomplete") ? "truncated" : "complete";
  }
}

function textsIn(items: JsonObject[], field: string): string {
  return items
    .map((item) =>
      asObjects(item[field])
        .map((part) => asText(part.text ?? part.refusal))
        .join(""),
    )
    .filter(Boolean)
    .join("\n\n");
}

function streamError({ message }: JsonObject): ProblemError {
  return new ProblemError(problem("model_stream_error", { reason: asText(message) || "no reason was given." }));
}
