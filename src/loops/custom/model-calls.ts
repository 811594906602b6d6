// Turns the user's calls of `model` into requests, and their replies into messages of Chat Completions.

import type { Context, ModelOutcome, Turn } from "../../core/context";
import type { JsonObject } from "../../core/json";
import type { Message } from "../../core/messages";
import type { Problem } from "../../core/problem";
import type { ProgramCall, Settlement } from "../../core/program";
import { TURN } from "../../core/purpose";
import type { ModelRequest } from "../../core/request";
import type { Settings } from "../../core/settings";
import type { Stop, StopReason } from "../../core/stop";
import { chatMessage } from "../../protocols/chat/messages";
import { asksForReact } from "../../react-text/asks";
import type { Memory } from "./memory";
import { pairingFault } from "./pairing";
import { problem } from "./problems";
import { SYSTEM } from "./prompts";
import { readQuestion, type Question } from "./question";
import { reworded, withEditedResults } from "./rewording";
import type { Round } from "./round";
import type { Turns } from "./turns";

/** The code may catch these, and try again or give up in its own way. */
const CATCHABLE: StopReason[] = ["model_error", "invalid_model_output"];

export class ModelCalls {
  private readonly failures = new Map<number | undefined, Stop>();
  private readonly warnings = new Set<string>();
  private previous: Message[] = [];
  /** Whether any request has held each of these. It is unset until the first. */
  private sent?: { system: boolean; schema: boolean };

  constructor(
    private readonly context: Context,
    private readonly memory: Memory,
    private readonly turns: Turns,
  ) {}

  read(call: ProgramCall): Question {
    const question = readQuestion(call, this.turns.toolLists, this.previous);
    this.previous = question.messages;

    return question;
  }

  async ask(questions: Question[]): Promise<Round> {
    if (questions.length === 0) return { settled: [] };

    const turn = this.turns.next();
    const outcomes = await this.context.models(questions.map((question) => this.requestFor(question, turn)));
    this.memory.openCalls.add(
      outcomes.flatMap((each) => (each.stop ? [] : { calls: each.message.calls, truncated: each.truncated })),
    );

    return {
      settled: questions.map((question, index) => this.settle(question, outcomes[index] as ModelOutcome)),
      stop: outcomes.find(({ stop }) => stop && !CATCHABLE.includes(stop.reason))?.stop,
    };
  }

  /** For a function that has returned: a setting that it never sent would otherwise seem to have been tried. */
  warnOfUnsent(): void {
    const { answerSchema } = this.context.setup();
    if (!this.sent) return;

    if (!this.sent.system && ![SYSTEM, ""].includes(this.turns.system)) this.warn(problem("own_system_unsent"));
    if (!this.sent.schema && answerSchema) this.warn(problem("own_format_unsent"));
  }

  /** How the run ends if the code does not catch this call's error. */
  failureOf(call: number | undefined): Stop | undefined {
    return this.failures.get(call);
  }

  private requestFor(question: Question, turn: Turn): ModelRequest {
    const { call, stop, schema } = question;
    const { sources, threads } = this.memory;
    const { settings } = turn;

    const messages = this.messagesFor(question, settings);
    const tools = question.tools === "given" ? turn.tools : question.tools;
    const isReact = tools.length === 0 && asksForReact(messages);
    const pieces = this.piecesOf(messages, isReact);

    return {
      ...TURN,
      expects: isReact ? "react" : "calls",
      sends: pieces ? "text" : "list",
      ...threads.place(sources.sourcesOf(pieces ?? messages, this.context.lane), settings.sourcesOff),
      tools,
      budget: settings.limits.contextTokens,
      ...(stop && { stop }),
      ...(schema && { schema }),
      ...(call.line && { line: call.line }),
    };
  }

  /** As the code wrote them, but for what the user has changed since. */
  private messagesFor({ call, messages: written, schema }: Question, settings: Settings): Message[] {
    const { system } = this.turns;
    const { tasks, editedResults } = this.memory;
    this.sent = {
      system: this.sent?.system || written.some(({ content }) => content.includes(system)),
      schema: this.sent?.schema || schema !== undefined,
    };

    const { messages, fault } = reworded(written, { system, task: tasks?.first }, settings);
    this.warn(fault, call.line);
    this.warn(pairingFault(messages), call.line);

    return withEditedResults(messages, editedResults);
  }

  /** The same request with its one prompt in pieces, if that prompt grows. */
  private piecesOf(messages: Message[], isReact: boolean): Message[] | undefined {
    const instructions = messages.slice(0, -1);
    const prompt = messages.at(-1);
    if (prompt?.role !== "user" || instructions.some(({ role }) => role !== "system")) return undefined;

    const pieces = this.memory.prompt.piecesOf(prompt.content, isReact);
    return pieces && [...instructions, ...pieces.map((content) => ({ ...prompt, content }))];
  }

  private settle({ call: { id }, messages }: Question, outcome: ModelOutcome): Settlement {
    const { memory } = this;
    memory.history.addExchange(messages, outcome.stop ? undefined : outcome.message);

    if (outcome.stop) {
      this.failures.set(id, outcome.stop);
      return { id, error: outcome.stop.problem?.message ?? outcome.stop.reason };
    }

    const { message, truncated } = outcome;
    memory.sources.learn(message);

    const reply: JsonObject = { ...chatMessage(message), ...(truncated && { truncated }) };
    return { id, value: reply };
  }

  /** Each is said once, though the request that earned it may be sent again every turn. */
  private warn(fault: Problem | undefined, line?: number): void {
    if (!fault || this.warnings.has(fault.message)) return;

    this.warnings.add(fault.message);
    this.context.note({ kind: "warning", problem: fault }, line);
  }
}
