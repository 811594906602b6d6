// Codex's rollout JSONL: Responses items, a line each, among events that repeat them for the screen.

import { asNumber, asObject, asObjects, asText, isObject, sameJson, type JsonObject } from "../../core/json";
import {
  extra,
  textOf,
  toolsOf,
  usageOf,
  type Conversation,
  type Entry,
  type ReplyEntry,
} from "../../protocols/conversation";
import { isFromModel, readResponses } from "../../protocols/responses/conversation";
import { countMessages, unread } from "../../protocols/unread";
import { timeOf, withFigures, type Importer } from "./transcript";

/** Codex tells the model these things in the user's name. As the user's, the first would be taken for the task. */
const INJECTED =
  /^\s*(<(environment_context|user_instructions|turn_aborted|user_shell_command|skill|subagent_notification)>|# AGENTS\.md instructions)/;

const SHOWN_EVENTS = ["error", "turn_aborted"];

export const codex: Importer = {
  name: "codex",
  read(values) {
    const lines = asObjects(values.flat());
    if (!lines.some(({ type, payload }) => type === "response_item" && isObject(payload))) return undefined;

    const rollouts: Rollout[] = [];
    for (const line of lines) {
      // A fork begins with its own header and then its parent's.
      const current = rollouts.at(-1);
      if (!current || (line.type === "session_meta" && current.hasBegun)) rollouts.push(new Rollout());
      rollouts.at(-1)?.add(line);
    }

    return rollouts.map((rollout) => rollout.finish());
  },
};

/** One message of the user's and all that followed it. */
interface Stretch {
  entries: Entry[];
  /** A count of tokens comes before its reply in some versions, and after it in others. */
  figures: Partial<ReplyEntry>[];
}

class Rollout {
  private instructions = "";
  private model = "";
  private totals: unknown;
  /** Such as `apply_patch`. Unless they are declared, their input is taken for broken JSON. */
  private readonly freeTextTools = new Set<string>();
  private stretch: Stretch = { entries: [], figures: [] };
  private readonly stretches = [this.stretch];
  /** The lines of the reply that is being read. */
  private reply: JsonObject[] = [];

  get hasBegun(): boolean {
    return this.stretches.length > 1;
  }

  add(line: JsonObject): void {
    const payload = asObject(line.payload);

    if (line.type === "response_item") return this.addItem(payload, line);
    if (line.type === "event_msg") return this.addEvent(payload);
    if (line.type === "compacted") return this.write([extra("compacted", asText(payload.message))]);

    if (line.type === "session_meta") {
      this.instructions ||= asText(asObject(payload.base_instructions).text ?? payload.instructions);
    } else if (line.type === "turn_context") {
      this.write([]);
      this.model = asText(payload.model);
    } else if (countMessages(line) > 0) {
      this.write([unread(asText(line.type) || "line", line, countMessages(line))]);
    }
  }

  finish(): Conversation {
    this.write([]);

    const entries: Entry[] = [
      ...(this.instructions ? [{ kind: "system", text: this.instructions } as const] : []),
      ...this.stretches.flatMap(({ entries, figures }) => withFigures(entries, figures)),
    ];

    return { entries, tools: toolsOf([...this.freeTextTools].map((name) => ({ name }))), lacksSchemas: true };
  }

  private addItem(item: JsonObject, line: JsonObject): void {
    if (item.type === "ghost_snapshot") return;
    if (item.type === "custom_tool_call") this.freeTextTools.add(asText(item.name));
    if (isFromModel(item)) return void this.reply.push(line);

    const isInjected = item.role === "user" && INJECTED.test(textOf(item.content));
    if (isInjected) return this.write([{ kind: "system", text: textOf(item.content) }]);

    if (item.role === "user") {
      this.write([]);
      this.stretches.push((this.stretch = { entries: [], figures: [] }));
    }

    const end = timeOf(line.timestamp);
    this.write(entriesOf([line]).map((entry) => (entry.kind === "result" ? { ...entry, end } : entry)));
  }

  private addEvent(event: JsonObject): void {
    const type = asText(event.type);

    if (type === "token_count") this.count(asObject(event.info));
    if (type === "thread_rolled_back") this.rollBack(asNumber(event.num_turns) ?? 0);
    if (SHOWN_EVENTS.includes(type)) this.write([extra(type, asText(event.message ?? event.reason))]);
  }

  /** The last count is sent again whenever the rate limits are. */
  private count({ total_token_usage: totals, last_token_usage: last }: JsonObject): void {
    const { input_tokens, output_tokens, cached_input_tokens, reasoning_output_tokens } = asObject(last);
    const usage = usageOf(input_tokens, output_tokens);
    if (!usage?.input || (totals && sameJson(totals, this.totals))) return;

    this.totals = totals;
    this.stretch.figures.push({
      usage: { ...usage, cached: asNumber(cached_input_tokens), reasoning: asNumber(reasoning_output_tokens) },
    });
  }

  private rollBack(count: number): void {
    this.write([]);
    this.stretches.splice(Math.max(1, this.stretches.length - count));
    this.stretch = this.stretches.at(-1) ?? this.stretch;
    this.write([extra("thread_rolled_back", { num_turns: count })]);
  }

  /** Whatever is written ends the reply before it. */
  private write(entries: Entry[]): void {
    const figures = { model: this.model, end: timeOf(this.reply.at(-1)?.timestamp) };
    this.stretch.entries.push(...withFigures(entriesOf(this.reply.splice(0)), [figures]), ...entries);
  }
}

function entriesOf(lines: JsonObject[]): Entry[] {
  const items = lines.map(({ payload }) => {
    const { phase, metadata, internal_chat_message_metadata_passthrough, ...item } = asObject(payload);
    return item;
  });

  return items.length > 0 ? readResponses({ items }).entries : [];
}
