// Takes a request apart into the texts by which two are compared, and says where two first differ.

import { createHash } from "node:crypto";
import { canonical, parseJson } from "../../core/json";
import type { Message, ToolCall } from "../../core/messages";
import type { AgentRequest } from "../exchange";

const MASK = "[ignored]";
/** How much of each side is shown before and after the first difference. */
const SHOWN = { before: 120, after: 240 };
const ROLES = { system: "the system prompt", user: "the user's", assistant: "the model's", tool: "a tool's result" };

/** What a recording does not hold is not compared. */
export type Comparable = Pick<AgentRequest, "messages"> & Partial<Omit<AgentRequest, "isReact">>;

interface Placed {
  message: Message;
  /** For a result, which of the latest reply's calls it answers. The first is 1. */
  place: number;
}

export class Comparer {
  private readonly digests = new WeakMap<Message, string>();

  constructor(private readonly ignored: readonly RegExp[]) {}

  /** One for each message, which is the same for messages that compare alike. */
  digestsOf({ messages }: Comparable): string[] {
    return inCallOrder(messages).map(({ message, place }) => {
      const digest = this.digests.get(message) ?? digestOf(this.masked(textOf(message)));
      this.digests.set(message, digest);

      return digest + place;
    });
  }

  /** Nothing, if all but their messages is alike. */
  differenceInTerms(recorded: Comparable, sent: Comparable): string | undefined {
    const [before, now] = [termTexts(recorded, recorded), termTexts(sent, recorded)];

    for (const name of new Set([...before.keys(), ...now.keys()])) {
      const difference = this.differenceIn(name, before.get(name), now.get(name));
      if (difference) return difference;
    }

    return undefined;
  }

  differenceInMessages(recorded: Comparable, sent: Comparable): string | undefined {
    const [before, now] = [inCallOrder(recorded.messages), inCallOrder(sent.messages)];

    for (let at = 0; at < Math.max(before.length, now.length); at += 1) {
      const [old, fresh] = [before[at], now[at]];
      const name = `message ${at + 1}, ${ROLES[(old ?? fresh)?.message.role ?? "user"]}`;
      const difference =
        this.differenceIn(name, old && textOf(old.message), fresh && textOf(fresh.message)) ??
        this.differenceIn(name, `it answers call ${old?.place}`, `it answers call ${fresh?.place}`);
      if (difference) return difference;
    }

    return undefined;
  }

  private differenceIn(name: string, ...texts: (string | undefined)[]): string | undefined {
    const [recorded, sent] = texts.map((text) => text && this.masked(text));
    if (recorded === sent) return undefined;

    let at = 0;
    while (recorded && sent && recorded[at] === sent[at]) at += 1;
    return `${name}.\n  recorded: ${excerpt(recorded, at)}\n  sent:     ${excerpt(sent, at)}`;
  }

  private masked(text: string): string {
    return this.ignored.reduce((rest, pattern) => rest.replaceAll(pattern, MASK), text);
  }
}

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64");
}

/** By name, those of a request's terms that the recording holds too. */
function termTexts(request: Comparable, recorded: Comparable): Map<string, string> {
  const { api = "", model = "", tools = [], toolOptions = {}, settings = {} } = request;
  const named = (kind: string, entries: [string, unknown][]): [string, string][] =>
    entries.map(([name, value]) => [`${kind} "${name}"`, canonical(value)]);

  const specs = named(
    "the tool",
    tools.map(({ name, ...spec }) => [name, spec]),
  );
  const rest: [string, string][] = [
    ["the API", api],
    ["the model", model],
    ...named("the options of the tool", Object.entries(toolOptions)),
    ...named("the setting", Object.entries(settings)),
  ];
  return new Map([...(recorded.tools ? specs : []), ...(recorded.api ? rest : [])]);
}

/** An id says nothing to the model, and some agents make their own. */
function textOf(message: Message): string {
  const { role, content } = message;
  if (role === "tool") return `${message.name}${message.isError ? " failed" : ""}: ${content}`;

  const calls = role === "assistant" ? message.calls.map(callText) : [];
  return `${role}: ${[role === "assistant" ? content.trim() : content, ...calls].filter(Boolean).join("\n")}`;
}

function callText({ name, arguments: written }: ToolCall): string {
  const parsed = parseJson(written);
  return `${name}(${parsed.ok ? canonical(parsed.value) : written})`;
}

/** Calls that run at once finish in no fixed order, and some agents send their results as they came. */
function inCallOrder(messages: Message[]): Placed[] {
  const ordered: Placed[] = [];
  let calls: ToolCall[] = [];

  for (const message of messages) {
    if (message.role === "assistant") calls = message.calls;

    const place = message.role === "tool" ? calls.findIndex(({ id }) => id === message.callId) + 1 : 0;
    let at = ordered.length;
    while (place > 0 && (ordered[at - 1]?.place ?? 0) > place) at -= 1;
    ordered.splice(at, 0, { message, place });
  }

  return ordered;
}

/** On one line, so that a difference in white space shows. */
function excerpt(text: string | undefined, at: number): string {
  if (text === undefined) return "(none)";

  const [start, end] = [Math.max(0, at - SHOWN.before), at + SHOWN.after];
  const shown = text.slice(start, end).replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1));
  return `${start > 0 ? "…" : ""}${shown.replace(/ +$/, (spaces) => "␣".repeat(spaces.length))}${end < text.length ? "…" : ""}`;
}
