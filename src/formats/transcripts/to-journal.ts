// Writes a conversation as a journal, so that every panel works on it. Requests are rebuilt from the history.

import { MAIN_LANE } from "../../core/lanes";
import type { AssistantMessage, Message, ToolCall, ToolSpec } from "../../core/messages";
import type { Problem } from "../../core/problem";
import { TURN } from "../../core/purpose";
import { createSource, HISTORY_PRIORITY, type SourceKind } from "../../core/request";
import type { Scenario } from "../../core/scenario";
import { NO_DEFAULTS } from "../../core/settings";
import { titleFrom } from "../../core/shorten";
import { estimateMessage, estimateTools } from "../../core/tokens";
import type { Effect, Imported, JournalEvent } from "../../journal/events";
import type { SourcePart } from "../../journal/request-log";
import { Journal } from "../../journal/writer";
import type { Conversation, Entry, ReplyEntry, ResultEntry } from "../../protocols/conversation";
import { problem } from "../problems";
import { isEarlyEnd } from "./endings";
import { unreadIn } from "./understanding";

const NO_TASK = "(The transcript has no message from the user before the first reply.)";

/** A result belongs to a recent call. The bound keeps a file of calls with no results linear. */
const MOST_UNANSWERED = 256;

export function journalOf(conversation: Conversation, format: string): JournalEvent[] {
  const { entries, tools = [] } = conversation;
  const firstReply = entries.findIndex(({ kind }) => kind === "reply");
  const opening = firstReply < 0 ? entries : entries.slice(0, firstReply);
  const system = opening.filter(({ kind }) => kind === "system");
  const task = opening.find(({ kind, text }) => kind === "user" && text.trim());

  const scenario: Scenario = {
    title: titleOf({ entries }),
    task: task?.text ?? NO_TASK,
    system: system.map(({ text }) => text).join("\n\n"),
  };

  const transcriber = new Transcriber(tools, scenario, { format, lacks: lacksOf(conversation) }, task !== undefined);
  const unread = unreadIn(entries);
  if (unread) transcriber.warn(problem("transcript_unread", unread));

  const used = new Set([...system, task]);
  for (const entry of entries) if (!used.has(entry)) transcriber.write(entry);

  // An environment may comment on the answer, as a result that belongs to no call.
  const mayEndIt = (entry: Entry): boolean => isEarlyEnd(entry) || (entry.kind !== "extra" && entry.kind !== "result");
  return transcriber.finish(entries.findLast(mayEndIt));
}

export function titleOf({ entries }: Conversation): string {
  const opening = entries.find(({ kind }) => kind === "user") ?? entries.find(({ kind }) => kind === "reply");
  return titleFrom(opening?.text ?? "");
}

function lacksOf({ entries, tools = [], lacksSchemas }: Conversation): Imported["lacks"] {
  const replies = entries.filter((entry) => entry.kind === "reply");
  const calls = replies.reduce((sum, reply) => sum + reply.calls.length, 0);

  const lacking = {
    timings: !replies.some(({ end }) => end !== undefined),
    schemas: calls > 0 && (lacksSchemas ?? tools.length === 0),
    results: calls > entries.filter(({ kind }) => kind === "result").length,
    system: !entries.some(({ kind }) => kind === "system"),
    usage: replies.some(({ usage }) => !usage),
  };

  return (Object.keys(lacking) as Imported["lacks"]).filter((name) => lacking[name]);
}

/** Follows a conversation's history, calls and clock, and tells the journal of each entry. */
class Transcriber {
  private readonly journal = new Journal([], () => this.now);
  private zero?: number;
  private now = 0;
  private inputs: number[] = [];
  private unanswered: { call: ToolCall; seq: number; turn: number }[] = [];
  private unsent: SourcePart[] = [];
  private sent = 0;
  private tokens: number;
  private turn = 0;

  constructor(
    private readonly tools: ToolSpec[],
    scenario: Scenario,
    imported: Imported,
    hasTask: boolean,
  ) {
    this.tokens = estimateTools(tools);
    this.journal.write({
      type: "run.started",
      scenario,
      defaults: NO_DEFAULTS,
      loopVersion: 0,
      sandbox: "embedded",
      date: new Date().toISOString(),
      imported,
    });

    if (scenario.system) this.remember("instructions", { role: "system", content: scenario.system });
    if (hasTask) this.remember("task", { role: "user", content: scenario.task });
  }

  write(entry: Entry): void {
    if (entry.kind === "reply") return this.writeReply(entry);
    if (entry.kind === "result") return this.writeResult(entry);

    if (entry.kind === "user") {
      const message = { role: "user", content: entry.text } as const;
      const { seq } = this.journal.write({ type: "input.queued", queue: "followUp", message });
      this.inputs.push(seq);
      return this.remember("input", message, seq);
    }

    this.effect({
      type: "note",
      note: { kind: "extra", label: entry.kind === "extra" ? entry.label : "system", text: entry.text },
    });
    if (entry.kind === "system") this.remember("notice", { role: "system", content: entry.text });
  }

  /** The warning stays with the run, for whoever opens it later. */
  warn(warning: Problem): void {
    this.effect({ type: "note", note: { kind: "warning", problem: warning } });
  }

  /** A transcript that ends anywhere but at an answer is left unfinished. */
  finish(last: Entry | undefined): JournalEvent[] {
    if (this.inputs.length > 0) this.effect({ type: "turn.started", inputs: this.inputs });
    if (last?.kind === "reply" && last.calls.length === 0)
      this.effect({ type: "run.stopped", stop: { reason: "final_answer", answer: last.text } });

    return this.journal.events;
  }

  private writeReply({ text, reasoning, model, start, end, usage, truncated = false, ...entry }: ReplyEntry): void {
    const began = this.moveTo(start);
    const parts: SourcePart[] = this.sent > 0 ? [[0, this.sent], ...this.unsent] : this.unsent;
    this.sent += this.unsent.length;
    this.unsent = [];

    this.effect({ type: "turn.started", inputs: this.inputs.splice(0) });
    const of = this.effect({
      type: "model.requested",
      request: { ...TURN, expects: "calls", parts, ...(++this.turn === 1 && { tools: this.tools }) },
    });

    const calls = entry.calls.map((call, index) => ({ ...call, id: call.id || `call_${this.turn}_${index + 1}` }));
    const message: AssistantMessage = { role: "assistant", content: text, calls, ...(reasoning && { reasoning }) };
    const figures = usage ?? { input: this.tokens, output: estimateMessage(message), estimated: true };
    const ms = this.moveTo(end) - began;

    const { seq } = this.journal.writeSequel(of, {
      type: "model.replied",
      message,
      truncated,
      usage: figures,
      origin: "imported",
      model: model || undefined,
      ms,
    });
    this.remember("reply", message, seq);

    const made = calls.map((call) => ({ call, seq: this.effect({ type: "tool.called", call }), turn: this.turn }));
    this.unanswered = [...this.unanswered.slice(-MOST_UNANSWERED), ...made];
  }

  /** Ids get reused or left out, so a result goes to the latest turn that is still waiting for one like it. */
  private writeResult({ id, name, text, isError = false, start, end }: ResultEntry): void {
    const fitting = this.unanswered.filter(({ call, turn }) =>
      id ? call.id === id : turn === this.turn && (!name || call.name === name),
    );
    const waiting = fitting.find(({ turn }) => turn === fitting.at(-1)?.turn);
    if (!waiting) return this.write({ kind: "extra", label: "result", text });

    this.unanswered = this.unanswered.filter((each) => each !== waiting);
    const message = { role: "tool", content: text, callId: waiting.call.id, name: waiting.call.name, isError } as const;
    const began = start === undefined ? this.now : start - (this.zero ?? start);
    const ms = Math.max(0, this.moveTo(end) - began);

    this.remember("result", message, this.journal.writeSequel(waiting.seq, { type: "tool.finished", message, ms }).seq);
  }

  private remember(kind: SourceKind, message: Message, seq?: number): void {
    const isPinned = kind === "instructions" || kind === "task";
    const key = isPinned ? kind : `${kind}:${this.sent + this.unsent.length}`;
    const source = createSource({ key, kind, priority: isPinned ? "pinned" : HISTORY_PRIORITY, message });

    this.tokens += source.tokens;
    this.unsent.push({ ...source, ...(message.role === "tool" && { label: message.name }), message: seq ?? message });
  }

  private moveTo(time: number | undefined): number {
    if (time !== undefined) this.now = Math.max(this.now, time - (this.zero ??= time));
    return this.now;
  }

  private effect(body: Effect): number {
    return this.journal.writeEffect(MAIN_LANE, body).seq;
  }
}
