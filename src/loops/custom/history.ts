// Chooses what the user's function is given as `history` when it is called again. A loop may keep many conversations,
// so this is the one that gave its answer, or else the one that it was in the middle of.

import type { AssistantMessage, Message, ToolMessage } from "../../core/messages";

/** A critic or a judge may be asked after the answer was written, but not this many times. */
const MOST_KEPT = 16;

interface Exchange {
  request: Message[];
  reply?: AssistantMessage;
}

export class History {
  messages: Message[] = [];
  private exchanges: Exchange[] = [];
  private readonly results = new Map<string, ToolMessage>();

  addExchange(request: Message[], reply: AssistantMessage | undefined): void {
    this.exchanges = [...this.exchanges.slice(1 - MOST_KEPT), { request, reply }];
  }

  addResult(result: ToolMessage): void {
    this.results.set(result.callId, result);
  }

  /** Called when the function has ended, with its answer if it gave one. */
  conclude(task: string, answer: string | undefined): void {
    const gaveAnswer = ({ reply }: Exchange): boolean => reply?.content.includes(answer ?? "") ?? false;
    const exchange = answer === undefined ? this.exchanges.at(-1) : this.exchanges.findLast(gaveAnswer);
    const said: Message[] = answer === undefined ? [] : [{ role: "assistant", content: answer, calls: [] }];

    this.messages = exchange ? this.messagesOf(exchange) : [...this.messages, { role: "user", content: task }, ...said];
    this.exchanges = [];
  }

  /** A call that never ran is left out, since servers refuse one that has no result. */
  private messagesOf({ request, reply }: Exchange): Message[] {
    const asked = request.filter(({ role }) => role !== "system");
    const calls = reply?.calls.filter(({ id }) => this.results.has(id)) ?? [];
    if (!reply || (calls.length === 0 && !reply.content)) return asked;

    return [...asked, { ...reply, calls }, ...calls.flatMap(({ id }) => this.results.get(id) ?? [])];
  }
}
