// Finds the reply that a request goes on from: the newest of the gateway's own that it holds. Nothing is counted, so a
// history may be trimmed, open with examples, or belong to any of several clients.

import type { Message, ToolMessage } from "../../core/messages";
import { replyOf, type AgentRequest, type Exchange, type Sequel } from "../exchange";
import { followUpIn, latestIn, observationIn } from "./react";
import { sameMessage } from "./sameness";

/** How many exchanges with the same reply are sure to be told apart, which is also how many ReAct replies are looked for. */
const MOST_ALIKE = 256;
const NONE: readonly Exchange[] = [];

class Index {
  private readonly lists = new Map<string, Exchange[]>();

  get(key: string): readonly Exchange[] {
    return this.lists.get(key) ?? NONE;
  }

  /** The newest comes last. The oldest go many at a time, since moving a list up for each is slow. */
  add(key: string, exchange: Exchange): void {
    const list = this.lists.get(key);

    if (list && list.push(exchange) === 2 * MOST_ALIKE) list.splice(0, MOST_ALIKE);
    if (!list && key) this.lists.set(key, [exchange]);
  }
}

export class Lineage {
  private readonly byCallId = new Index();
  private readonly byText = new Index();
  private readonly byLastMessage = new Index();
  private inReact: Exchange[] = [];

  /** `isOpen` says whether no request has yet gone on from an exchange. */
  constructor(private readonly isOpen: (exchange: Exchange) => boolean) {}

  add(answered: Exchange): void {
    const { request, calls } = answered;
    if (request.isReact) this.inReact = [answered, ...this.inReact.slice(0, MOST_ALIKE - 1)];

    for (const { id } of calls) this.byCallId.add(id, answered);
    this.byText.add(replyOf(answered)?.content.trim() ?? "", answered);
    this.byLastMessage.add(request.messages.at(-1)?.content ?? "", answered);
  }

  sequelIn(request: AgentRequest): Sequel | undefined {
    return (request.isReact ? this.sequelInText(request) : undefined) ?? this.sequelInMessages(request.messages);
  }

  private sequelInText(request: AgentRequest): Sequel | undefined {
    const found = latestIn(request, this.inReact);
    const { exchange: previous, rest = "" } = found.find(({ exchange }) => this.isOpen(exchange)) ?? found[0] ?? {};
    if (!previous) return undefined;

    const [call] = previous.calls;
    if (!call) return { previous, results: [], inputs: [{ role: "user", content: followUpIn(rest) }] };

    const content = observationIn(rest);
    const result = { role: "tool", content: content ?? "", callId: call.id, name: call.name, isError: false } as const;
    return { previous, results: content === undefined ? [] : [result], inputs: [] };
  }

  private sequelInMessages(messages: Message[]): Sequel | undefined {
    const newest = messages.findLastIndex(({ role }) => role === "assistant");

    for (let at = newest; at >= 0; at -= 1) {
      const previous = this.writerOf(messages, at, at === newest);
      if (previous) return sequelOf(previous, messages.slice(at + 1));
    }

    // Where a server keeps the conversation, a request holds results without their calls.
    const result = messages.findLast((message) => message.role === "tool");
    const previous = result && this.byCallId.get(result.callId).findLast(this.isOpen);
    return previous && newest < 0 ? sequelOf(previous, messages) : undefined;
  }

  /** The exchange whose reply this message is. One that still waits for a sequel is preferred. */
  private writerOf(messages: Message[], at: number, isNewest: boolean): Exchange | undefined {
    const message = messages[at];
    if (message?.role !== "assistant") return undefined;

    const [call] = message.calls;
    const alike = call ? this.byCallId.get(call.id) : this.byText.get(message.content.trim());
    if (alike.length === 0 && !isNewest) return undefined;

    const gaveIt = ({ calls }: Exchange): boolean => !call || calls.some(({ name }) => name === call.name);
    // An example that a conversation opened with is no reply, though the model may have gone on to say the same.
    const isReply = ({ previous, request }: Exchange): boolean =>
      previous !== undefined || !sameMessage(request.messages[at], message);
    const awaitsIt = (each: Exchange): boolean => this.isOpen(each) && isReply(each);

    // An agent may reword a reply or rename its calls. It then still follows the request that it answered.
    if (!alike.some(gaveIt))
      return likeliest(this.byLastMessage.get(messages[at - 1]?.content ?? ""), awaitsIt, messages, at);

    return (
      likeliest(alike, (each) => awaitsIt(each) && gaveIt(each), messages, at) ??
      likeliest(alike, (each) => isReply(each) && gaveIt(each), messages, at)
    );
  }
}

/** Of those that fit, the one whose request this one repeats furthest. That is usually the newest, and ends the search. */
function likeliest(
  writers: readonly Exchange[],
  fits: (writer: Exchange) => boolean,
  messages: Message[],
  at: number,
): Exchange | undefined {
  let best: { writer: Exchange; agreed: number } | undefined;

  for (let index = writers.length - 1; index >= 0; index -= 1) {
    const writer = writers[index] as Exchange;
    if (!fits(writer)) continue;
    if (writers.length === 1) return writer;

    const agreed = agreement(writer.request.messages, messages, at);
    if (!best || agreed > best.agreed) best = { writer, agreed };
    if (agreed === at) break;
  }

  return best?.writer;
}

/** How many of the messages before `at` are the last of those that were asked about. */
function agreement(asked: Message[], messages: Message[], at: number): number {
  let count = 0;
  while (count < at && sameMessage(asked.at(-1 - count), messages[at - 1 - count])) count += 1;

  return count;
}

export function sequelOf(previous: Exchange, news: Message[]): Sequel {
  return {
    previous,
    results: news.filter((message): message is ToolMessage => message.role === "tool"),
    inputs: news.filter((message) => message.role === "user"),
  };
}
