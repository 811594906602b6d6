// Turns the user's calls of `model` into requests, and their replies into messages of Chat Completions.

import type { Context, ModelOutcome, Turn } from "../../core/context";
import type { JsonObject } from "../../core/json";
import type { Message } from "../../core/messages";
import type { Problem } from "../../core/problem";
import type { ProgramCall, Settlement } from "../../core/program";
import { TURN } from "../../core/purpose";
import type { ModelRequest } from "../../core/request";
import type { Stop, StopReason } from "../../core/stop";
import { chatMessage } from "../../protocols/chat/messages";
import { asksForReact } from "../../react-text/asks";
import type { Memory } from "./memory";
import { pairingFault } from "./pairing";
import { readQuestion, type Question } from "./question";
import { reworded } from "./rewording";
import type { Round } from "./round";
import type { Turns } from "./turns";

/** The code may catch these, and try again or give up in its own way. */
const CATCHABLE: StopReason[] = ["model_error", "invalid_model_output"];

export class ModelCalls {
  private readonly failures = new Map<number | undefined, Stop>();
  private readonly warnings = new Set<string>();

  constructor(
    private readonly context: Context,
    private readonly memory: Memory,
    private readonly turns: Turns,
  ) {}

  read(call: ProgramCall): Question {
    return readQuestion(call, this.turns.toolLists);
  }

  async ask(questions: Question[]): Promise<Round> {
    if (questions.length === 0) return { settled: [] };

    const turn = this.turns.next();
    const outcomes = await this.context.models(questions.map((question) => this.requestFor(question, turn)));

    return {
      settled: questions.map((question, index) => this.settle(question, outcomes[index] as ModelOutcome)),
      stop: outcomes.find(({ stop }) => stop && !CATCHABLE.includes(stop.reason))?.stop,
    };
  }

  /** How the run ends if the code does not catch this call's error. */
  failureOf(call: number | undefined): Stop | undefined {
    return this.failures.get(call);
  }

  private requestFor(question: Question, turn: Turn): ModelRequest {
    const { call, stop, schema } = question;
    const { sources: book, threads, tasks } = this.memory;
    const { settings } = turn;

    const { messages, fault } = reworded(
      question.messages,
      { system: this.turns.system, task: tasks?.first },
      settings,
    );
    this.warn(fault, call);
    this.warn(pairingFault(messages), call);

    const tools = question.tools === "given" ? turn.tools : question.tools;
    const isReact = tools.length === 0 && asksForReact(messages);
    const isOneText = isReact && isOnePrompt(messages);
    const all = book.sourcesOf(messages, { lane: this.context.lane, isOneText });

    return {
      ...TURN,
      expects: isReact ? "react" : "calls",
      ...(isReact && !isOneText && { isList: true }),
      ...threads.place(all, settings.sourcesOff),
      tools,
      budget: settings.limits.contextTokens,
      ...(stop && { stop }),
      ...(schema && { schema }),
      ...(call.line && { line: call.line }),
    };
  }

  private settle({ call: { id }, messages }: Question, outcome: ModelOutcome): Settlement {
    const { memory } = this;
    const said = outcome.stop || outcome.message.calls.length > 0 ? [] : [outcome.message];
    memory.history = [...messages.filter(({ role }) => role !== "system"), ...said];

    if (outcome.stop) {
      this.failures.set(id, outcome.stop);
      return { id, error: outcome.stop.problem?.message ?? outcome.stop.reason };
    }

    const { message, truncated } = outcome;
    memory.sources.learn(message);
    if (truncated) for (const call of message.calls) memory.truncated.add(call.id);

    const reply: JsonObject = { ...chatMessage(message), ...(truncated && { truncated }) };
    return { id, value: reply };
  }

  /** Each is said once, though the request that earned it may be sent again every turn. */
  private warn(fault: Problem | undefined, { line }: ProgramCall): void {
    if (!fault || this.warnings.has(fault.message)) return;

    this.warnings.add(fault.message);
    this.context.note({ kind: "warning", problem: fault }, line);
  }
}

function isOnePrompt(messages: Message[]): boolean {
  return (
    messages.findIndex(({ role }) => role !== "system") === messages.length - 1 && messages.at(-1)?.role === "user"
  );
}
