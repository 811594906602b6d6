// Builds a reply from Chat Completions chunks.

import { asObject, asObjects, asText, isObject, type JsonObject } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import type { Usage } from "../../core/model";
import { joinedText } from "../conversation";
import { endingFor } from "../finish";
import { openAiUsage } from "../openai";
import type { Ending, ReplyReader } from "../protocol";
import { reasonIn } from "../reason";
import { authorOf, type Wire } from "../wire";
import { CallList } from "./calls";
import { speechIn } from "./conversation";
import { chatCall } from "./messages";
import { UnusedFields } from "./unused-fields";

/** More white space than a server trims from a text when it says it again. */
const MOST_TRIMMED = 1000;

export class ChatReader implements ReplyReader {
  usage?: Usage;
  private finish?: Ending;
  /** Some gateways give no finish reason. A count of tokens after the last word shows that nothing was lost. */
  private isClosed = false;
  private content = "";
  private reasoning = "";
  private readonly calls = new CallList();
  /** Reasoning and signatures, under the names that the server gave them. */
  private fields: JsonObject = {};
  private readonly unused = new UnusedFields();

  constructor(private readonly wire: Wire) {}

  get ending(): Ending | undefined {
    return this.finish ?? (this.isClosed ? { kind: "complete" } : undefined);
  }

  get partCount(): number {
    return Math.max(this.calls.count, this.unused.callCount);
  }

  add(chunk: JsonObject): void {
    const [choice] = asObjects(chunk.choices);
    const { delta, message } = choice ?? {};
    this.unused.add(asObject(delta ?? message));

    const hasNews = delta || !isObject(message) ? this.extend(asObject(delta)) : this.restate(message);

    // Where every chunk has a count, only one that comes alone closes the stream.
    const usage = openAiUsage(chunk.usage);
    const isRunningCount = choice && this.usage?.output;
    this.isClosed = !hasNews && (this.isClosed || Boolean(usage?.output && !isRunningCount));
    this.usage = usage ?? this.usage;

    // A later "stop" does not undo bad news.
    if (choice && (!this.finish || this.finish.kind === "complete")) this.finish = endingOf(choice) ?? this.finish;
  }

  addWhole(body: JsonObject): void {
    const choices = asObjects(body.choices);

    // Some have an empty delta beside the message.
    this.add({ ...body, choices: choices.map(({ delta, ...choice }) => choice) });
    this.isClosed = choices.some(({ message }) => isObject(message));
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

  parts(): JsonObject[] {
    const { content, fields, unused } = this;
    const calls = [
      ...this.calls.distinct().map(({ call, extra }) => ({ ...chatCall(call), ...extra })),
      ...unused.calls,
    ];
    const isSilent =
      content === (unused.fields.refusal ?? "") && (calls.length > 0 || Object.keys(unused.fields).length > 0);

    const message = { role: "assistant", content: isSilent ? null : content, ...fields, ...unused.fields };
    return [calls.length > 0 ? { ...message, tool_calls: calls } : message];
  }

  /** Returns whether the delta added anything. */
  private extend(delta: JsonObject): boolean {
    const { text, reasoning, fragments } = partsOf(delta);

    this.content += text;
    this.reasoning += reasoning;
    this.keepFields(delta);
    for (const fragment of fragments) this.calls.add(fragment);

    return Boolean(text || reasoning) || fragments.length > 0;
  }

  /** A whole message may follow the deltas that it is made of, so what it says again takes their place. */
  private restate(message: JsonObject): boolean {
    const { text, reasoning, fragments } = partsOf(message);

    if (saysAgain(text, this.content)) this.content = "";
    if (saysAgain(reasoning, this.reasoning)) {
      this.reasoning = "";
      this.fields = Object.fromEntries(Object.entries(this.fields).filter(([name]) => !message[name]));
    }
    this.calls.restate(fragments);

    return this.extend({ ...message, tool_calls: [] }) || fragments.length > 0;
  }

  private keepFields(delta: JsonObject): void {
    const { fields } = this;

    for (const name of ["reasoning_content", "reasoning"]) {
      if (asText(delta[name])) fields[name] = asText(fields[name]) + asText(delta[name]);
    }
    for (const detail of asObjects(delta.reasoning_details)) {
      addDetail((fields.reasoning_details ??= []) as JsonObject[], detail);
    }
    if (isObject(delta.extra_content)) fields.extra_content = delta.extra_content;
  }
}

function partsOf(delta: JsonObject): { text: string; reasoning: string; fragments: JsonObject[] } {
  const { said, reasoning } = speechIn(delta);
  return { text: joinedText(said) + asText(delta.refusal), reasoning, fragments: asObjects(delta.tool_calls) };
}

/** Some servers send each piece as a message, so the lengths decide first, and all so far is seldom read. */
function saysAgain(whole: string, sofar: string): boolean {
  return whole !== "" && whole.length + MOST_TRIMMED >= sofar.length && whole.includes(sofar.trim());
}

/** OpenRouter may say "stop" of a reply whose provider, in the native reason, said that it failed. */
function endingOf({ error, finish_reason: reason, native_finish_reason: native }: JsonObject): Ending | undefined {
  if (error) return { kind: "failed", reason: reasonIn(error) };

  const provided = endingFor(asText(native));
  return provided && provided.kind !== "complete" ? provided : endingFor(asText(reason));
}

/** OpenRouter streams a thought in fragments and signs the whole, so it must go back whole. */
function addDetail(details: JsonObject[], next: JsonObject): void {
  const last = details.at(-1);
  const field = next.type === "reasoning.text" ? "text" : next.type === "reasoning.summary" ? "summary" : undefined;
  const isSameThought = last?.type === next.type && last?.index === next.index && !(last?.signature && next.text);
  if (!last || !field || !isSameThought) return void details.push(next);

  const given = Object.fromEntries(Object.entries(next).filter(([, value]) => value));
  details[details.length - 1] = { ...last, ...given, [field]: asText(last[field]) + asText(next[field]) };
}
