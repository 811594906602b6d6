// Builds a reply from Anthropic's events, which fill in its blocks one after another.

import { asObject, asObjects, asText, asWritten, parseJson, type Json, type JsonObject } from "../../core/json";
import type { AssistantMessage, ToolCall } from "../../core/messages";
import type { Usage } from "../../core/model";
import { joinedText } from "../conversation";
import { endingFor } from "../finish";
import type { Ending, ReplyReader } from "../protocol";
import { withoutRepeats } from "../repeats";
import { authorOf, type Wire } from "../wire";
import { anthropicUsage, reasoningIn } from "./blocks";
import { layoutOf } from "./layout";

interface OpenBlock {
  index?: Json;
  block: JsonObject;
  /** A call's input, as the model wrote it. */
  written: string;
}

export class AnthropicReader implements ReplyReader {
  ending?: Ending;
  responseId?: string;
  private readonly blocks: OpenBlock[] = [];
  /** How many blocks have begun and not stopped. */
  private unfinished = 0;
  private readonly counts: JsonObject = {};

  /** `paused` has read the part of this reply that came before a pause. */
  constructor(
    private readonly wire: Wire,
    private readonly paused?: AnthropicReader,
  ) {}

  get usage(): Usage | undefined {
    const [own, earlier] = [anthropicUsage(this.counts), this.paused?.usage];
    return own && earlier ? sumOf(own, earlier) : own;
  }

  get partCount(): number {
    return this.blocks.length;
  }

  add(event: JsonObject): void {
    const { type, index } = event;

    if (type === "message_start") this.begin(asObject(event.message));
    if (type === "content_block_start") this.open(index, asObject(event.content_block));
    if (type === "content_block_delta") this.extend(index, asObject(event.delta));
    if (type === "content_block_stop") this.unfinished -= 1;
    if (type === "message_delta") this.finish({ ...asObject(event.delta), usage: event.usage ?? null });
    if (type === "message_stop" && this.unfinished <= 0) this.ending ??= { kind: "complete" };
  }

  addWhole(body: JsonObject): void {
    if (!Array.isArray(body.content)) return;

    this.responseId = asText(body.id) || undefined;

    for (const [index, block] of asObjects(body.content).entries()) this.open(index, block);
    this.finish(body);
    this.ending ??= { kind: "complete" };
  }

  message(): AssistantMessage {
    const all = this.allBlocks();
    const blocks = all.map(closed);
    const reasoning = reasoningIn(blocks);
    const layout = layoutOf(blocks);

    return {
      role: "assistant",
      content: joinedText(blocks.filter(({ type }) => type === "text")),
      // The server runs its own tools, whose blocks have other types.
      calls: withoutRepeats(all.filter(({ block }) => block.type === "tool_use").map(callIn)),
      ...(reasoning && { reasoning }),
      ...(layout && { opaque: { author: authorOf(this.wire), layout } }),
    };
  }

  parts(): JsonObject[] {
    return this.blocks.map(withInput);
  }

  private allBlocks(): OpenBlock[] {
    return [...(this.paused?.allBlocks() ?? []), ...this.blocks];
  }

  /** A gateway that tries again inside one stream would have its text said twice, and its calls run twice. */
  private begin({ id, usage }: JsonObject): void {
    this.responseId = asText(id) || undefined;
    if (this.blocks.length > 0) this.ending = { kind: "failed", reason: "the reply began a second time." };
    this.count(usage);
  }

  private open(index: Json | undefined, block: JsonObject): void {
    this.unfinished += 1;
    this.blocks.push({ index, block: { ...block }, written: "" });
  }

  private extend(index: Json | undefined, delta: JsonObject): void {
    const open = this.blocks.findLast((each) => each.index === index);
    if (!open) return void (this.ending = { kind: "failed", reason: "a delta came for a block that had not begun." });

    open.written += asText(delta.partial_json);
    for (const field of ["text", "thinking", "signature"]) {
      if (field in delta) open.block[field] = asText(open.block[field]) + asText(delta[field]);
    }
  }

  /** Each figure is a total so far, and null stands for no news. */
  private count(usage: Json | undefined): void {
    for (const [name, figure] of Object.entries(asObject(usage))) if (figure !== null) this.counts[name] = figure;
  }

  private finish({ stop_reason: reason, stop_details: details, usage }: JsonObject): void {
    this.count(usage);
    if (reason) this.ending ??= this.endingOf(asText(reason), asObject(details));
  }

  private endingOf(reason: string, { explanation, category }: JsonObject): Ending | undefined {
    if (reason === "pause_turn") return { kind: "paused", rest: new AnthropicReader(this.wire, this) };
    if (reason === "refusal") return { kind: "declined", reason: asText(explanation ?? category) };

    return endingFor(reason);
  }
}

function callIn({ block, written }: OpenBlock): ToolCall {
  return { id: asText(block.id), name: asText(block.name), arguments: written || asWritten(block.input) };
}

/** A call of the server's own goes back as it is, so it needs its input. */
function closed(open: OpenBlock): JsonObject {
  return open.block.type === "tool_use" ? { ...open.block } : withInput(open);
}

function withInput({ block, written }: OpenBlock): JsonObject {
  const input = written ? parseJson(written) : undefined;
  return input?.ok ? { ...block, input: input.value } : { ...block };
}

function sumOf(a: Usage, b: Usage): Usage {
  const sum = (name: "input" | "output" | "cached" | "reasoning"): number => (a[name] ?? 0) + (b[name] ?? 0);
  return { ...a, input: sum("input"), output: sum("output"), cached: sum("cached"), reasoning: sum("reasoning") };
}
