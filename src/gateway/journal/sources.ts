// Gives each message of a lane's requests its source, the same one for as long as the agent goes on sending it.

import type { Message } from "../../core/messages";
import { createSource, HISTORY_PRIORITY, type ModelRequest, type Source, type SourceKind } from "../../core/request";
import type { AgentRequest } from "../exchange";

const KINDS = { system: "notice", user: "input", assistant: "reply", tool: "result" } as const;

export class LaneSources {
  private readonly known = new WeakMap<Message, Source>();
  /** The pieces in which a prompt that is one growing text has come so far. */
  private pieces: Message[] = [];
  private count = 0;

  of({ messages, isReact }: AgentRequest): Pick<ModelRequest, "sources" | "expects"> {
    const opening = messages.findIndex(({ role }) => role !== "system");
    const last = messages.at(-1);
    const isOneText = isReact && opening === messages.length - 1 && last?.role === "user";
    const sent = isOneText ? [...messages.slice(0, -1), ...this.piecesOf(last.content)] : messages;

    const keys = new Set(sent.map((message) => this.known.get(message)?.key));
    const task = sent.find(({ role }) => role === "user");
    const sources = sent.map((message, at) => {
      const kind = message === task ? "task" : at < opening ? "instructions" : KINDS[message.role];
      return this.known.get(message) ?? this.create(message, kind, keys);
    });

    return { sources, expects: isOneText ? "react" : "calls" };
  }

  /** A prompt that is stored whole each turn would make the journal quadratic. */
  private piecesOf(text: string): Message[] {
    const kept: Message[] = [];
    let length = 0;

    for (const piece of this.pieces) {
      if (!text.startsWith(piece.content, length)) break;

      kept.push(piece);
      length += piece.content.length;
    }

    this.pieces = length < text.length ? [...kept, { role: "user", content: text.slice(length) }] : kept;
    return this.pieces;
  }

  /** The instructions and the task have the keys by which a loop knows them, should a fork hand the run to one. */
  private create(message: Message, kind: SourceKind, keys: Set<string | undefined>): Source {
    const isPinned = (kind === "instructions" || kind === "task") && !keys.has(kind);
    const source = createSource({
      key: isPinned ? kind : `${kind}:${++this.count}`,
      kind,
      ...(message.role === "tool" && { label: message.name }),
      priority: isPinned ? "pinned" : HISTORY_PRIORITY,
      message,
    });

    keys.add(source.key);
    this.known.set(message, source);
    return source;
  }
}
