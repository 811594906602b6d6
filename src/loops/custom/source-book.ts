// Recognises the messages of a loop that sends its whole history each turn. A message that comes again is the same
// source, and a reply or a result is the very message that its event holds, so the journal stores each one once.

import type { Message, ToolMessage } from "../../core/messages";
import { createSource, HISTORY_PRIORITY, type Source, type SourceKind } from "../../core/request";

export class SourceBook {
  /** What the model, the tools and the user really said. */
  private readonly said = new Map<string, Message>();
  /** A message may stand in a request several times, and is another source each time. */
  private readonly sources = new Map<string, Source[]>();
  /** Spares reading the text of a message that is the very one of the last request. */
  private readonly byObject = new WeakMap<Message, Source[]>();
  private readonly toolNames = new Map<string, string>();
  private latestResult?: ToolMessage;
  private count = 0;

  learn(message: Message): void {
    this.said.set(identityOf(message), message);
    if (message.role === "tool") this.latestResult = message;
    if (message.role === "assistant") for (const { id, name } of message.calls) this.toolNames.set(id, name);
  }

  sourcesOf(messages: Message[], lane: string): Source[] {
    const taskAt = messages.findIndex(({ role }) => role === "user");
    const times = new Map<Source[], number>();

    return messages.map((message, index) => {
      const pin = index === taskAt ? "task" : index === 0 && message.role === "system" ? "instructions" : undefined;
      const known = pin ? this.sourcesFor(`${pin}${identityOf(message)}`) : this.unpinnedFor(message);
      const time = times.get(known) ?? 0;
      times.set(known, time + 1);

      return (known[time] ??= pin
        ? createSource({ key: pin, kind: pin, priority: "pinned", message })
        : this.create(message, lane));
    });
  }

  private unpinnedFor(message: Message): Source[] {
    const known = this.byObject.get(message) ?? this.sourcesFor(identityOf(message));
    this.byObject.set(message, known);

    return known;
  }

  private sourcesFor(identity: string): Source[] {
    const known = this.sources.get(identity) ?? [];
    if (known.length === 0) this.sources.set(identity, known);

    return known;
  }

  private create(written: Message, lane: string): Source {
    const said = this.said.get(identityOf(written));
    const message = said ?? (written.role === "tool" ? this.named(written) : written);
    const kind = this.kindOf(message, said !== undefined);
    const label = message.role === "tool" ? message.name : kind === "result" ? this.latestResult?.name : undefined;
    const key = `${lane && `${lane}/`}${kind}:${++this.count}`;

    return createSource({ key, kind, ...(label && { label }), priority: HISTORY_PRIORITY, message });
  }

  private named(result: ToolMessage): ToolMessage {
    return { ...result, name: this.toolNames.get(result.callId) ?? "" };
  }

  /** ReAct sends a result in the user's role. Any other such message that the user did not write is the loop's own. */
  private kindOf({ role, content }: Message, wasSaid: boolean): SourceKind {
    if (role !== "user") return { system: "notice", assistant: "reply", tool: "result" }[role];
    if (wasSaid) return "input";

    const result = this.latestResult?.content;
    return result && content.includes(result) ? "result" : "feedback";
  }
}

function identityOf(message: Message): string {
  const { role, content } = message;
  if (message.role === "tool") return `${role} ${JSON.stringify(message.callId)} ${content}`;
  if (message.role !== "assistant") return `${role} ${content}`;

  return `${role} ${JSON.stringify(message.calls.map((call) => [call.id, call.name, call.arguments]))} ${content}`;
}
