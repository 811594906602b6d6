// Builds a reply from Chat Completions chunks.

import { asObject, asObjects, asText, isObject, type JsonObject } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import type { Usage } from "../../core/model";
import { joinedText } from "../conversation";
import { openAiUsage } from "../openai";
import type { Ending, ReplyReader } from "../protocol";
import { authorOf, type Wire } from "../wire";
import { CallList } from "./calls";
import { speechIn } from "./conversation";
import { endingOf } from "./finish";

export class ChatReader implements ReplyReader {
  usage?: Usage;
  private finish?: Ending;
  /** Some gateways give no finish reason. A count of tokens after the last word shows that nothing was lost. */
  private isClosed = false;
  private content = "";
  private reasoning = "";
  private readonly calls = new CallList();
  /** Reasoning and signatures, under the names that the server gave them. */
  private readonly fields: JsonObject = {};

  constructor(private readonly wire: Wire) {}

  get ending(): Ending | undefined {
    return this.finish ?? (this.isClosed ? { kind: "complete" } : undefined);
  }

  add(chunk: JsonObject): void {
    const [choice = {}] = asObjects(chunk.choices);
    const delta = asObject(choice.delta ?? choice.message);
    const { said, reasoning } = speechIn(delta);
    const text = joinedText(said) + asText(delta.refusal);
    const fragments = asObjects(delta.tool_calls);

    // A whole message may follow the deltas that it is made of.
    const isRestated = !choice.delta && text.startsWith(this.content);
    this.content = isRestated ? text : this.content + text;
    this.reasoning += reasoning;
    this.keepFields(delta);
    for (const fragment of fragments) this.calls.add(fragment);

    const usage = openAiUsage(chunk.usage);
    this.usage = usage ?? this.usage;
    if (text || reasoning || fragments.length > 0) this.isClosed = false;
    else if (usage?.output) this.isClosed = true;

    // A later "stop" does not undo bad news.
    if (!this.finish || this.finish.kind === "complete") this.finish = endingOf(choice) ?? this.finish;
  }

  addWhole(body: JsonObject): void {
    this.add(body);
    this.isClosed = asObjects(body.choices).some(({ message }) => isObject(message));
  }

  message(): AssistantMessage {
    const { content, reasoning, fields } = this;
    const calls = this.calls.distinct();
    const extras = calls.map(({ extra }) => extra);
    const hasOpaque = [fields, ...extras].some((each) => Object.keys(each).length > 0);

    return {
      role: "assistant",
      content,
      calls: calls.map(({ call }) => call),
      ...(reasoning && { reasoning }),
      ...(hasOpaque && { opaque: { author: authorOf(this.wire), fields: { ...fields }, calls: extras } }),
    };
  }

  private keepFields(delta: JsonObject): void {
    const { fields } = this;

    for (const name of ["reasoning_content", "reasoning"]) {
      if (asText(delta[name])) fields[name] = asText(fields[name]) + asText(delta[name]);
    }
    for (const detail of asObjects(delta.reasoning_details)) {
      fields.reasoning_details = withDetail(asObjects(fields.reasoning_details), detail);
    }
    if (isObject(delta.extra_content)) fields.extra_content = delta.extra_content;
  }
}

/** OpenRouter streams a thought in fragments and signs the whole, so it must go back whole. */
function withDetail(details: JsonObject[], next: JsonObject): JsonObject[] {
  const last = details.at(-1);
  const field = next.type === "reasoning.text" ? "text" : next.type === "reasoning.summary" ? "summary" : undefined;
  const isSameThought = last?.type === next.type && last?.index === next.index && !(last?.signature && next.text);
  if (!last || !field || !isSameThought) return [...details, next];

  const given = Object.fromEntries(Object.entries(next).filter(([, value]) => value));
  return details.with(-1, { ...last, ...given, [field]: asText(last[field]) + asText(next[field]) });
}
