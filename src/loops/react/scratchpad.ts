// The growing text that a ReAct loop sends each turn.

import type { Context, Turn } from "../../core/context";
import { fillPrompt } from "../../core/loop";
import type { AssistantMessage, ToolCall } from "../../core/messages";
import type { Problem, ProblemParams } from "../../core/problem";
import type { Purpose } from "../../core/purpose";
import type { ReactMove, ReactParse } from "../../core/react";
import { createSource, turnRequest, type ModelRequest, type Source } from "../../core/request";
import type { ToolResult } from "../../core/tool";
import { Compactor } from "../memory/compactor";
import { ContextWindow, type Frame } from "../memory/context-window";
import { Conversation } from "../memory/conversation";
import { pinnedSources, replyEntry, resultEntry, textEntry, type Entry } from "../memory/sources";
import { bindAction } from "./binding";
import { PROMPTS } from "./prompts";
import { listTools } from "./tool-list";

const MOST_UNREADABLE_IN_A_ROW = 3;

export const REFLECT: Purpose = { purpose: "reflect", role: "aside", title: { en: "Reflection", zh: "反思" } };

export class Scratchpad {
  /** The turn in progress. */
  turn!: Turn;
  private readonly conversation = new Conversation();
  private readonly contextWindow = new ContextWindow(this.conversation);
  private readonly compactor = new Compactor(this.conversation, this.contextWindow);
  private pinned: Source[] = [];
  /** The reply waits for its observation, so that trimming keeps or drops them together. */
  private pendingReply: Entry[] = [];
  private callCount = 0;
  private unreadableInARow = 0;

  get isOutOfTries(): boolean {
    return this.unreadableInARow === MOST_UNREADABLE_IN_A_ROW;
  }

  /** Starts a turn. */
  async nextRequest(context: Context): Promise<ModelRequest> {
    const turn = context.turn();

    // The run gave up and the user has continued it, so the model gets all of its tries again.
    if (this.isOutOfTries) this.unreadableInARow = 0;

    const isStale = turn.settings !== this.turn?.settings || turn.tools !== this.turn.tools;
    this.turn = turn;
    if (isStale) this.pinned = this.opening();

    this.write();
    for (const message of turn.inputs) this.write(labelled("Question", { kind: "input", message }));

    const fitted = await this.compactor.fit(context, this.frame);
    return turnRequest({ expects: "react", stop: ["\nObservation:"], ...fitted });
  }

  reflectionRequest(tool: string, error: string): ModelRequest {
    const entry = textEntry("feedback", this.prompt("reflect", { tool, error }));
    const question = createSource({ key: "reflect", priority: "pinned", ...entry });

    return { ...REFLECT, expects: "text", ...this.contextWindow.fit({ ...this.frame, question }) };
  }

  /** Keeps only what the parser used, so that an invented observation never comes back as a fact. */
  addReply(reply: AssistantMessage, { move, ranges }: ReactParse): void {
    const kept = ranges.cut ? { ...reply, content: reply.content.slice(0, ranges.cut[0]) } : reply;
    this.pendingReply = [{ ...replyEntry(kept), wrap: ["", "\n"] }];
    this.unreadableInARow = move.kind === "unreadable" ? this.unreadableInARow + 1 : 0;
  }

  callFor(action: Extract<ReactMove, { kind: "action" }>): ToolCall {
    return bindAction(action, this.turn.tools, `action_${++this.callCount}`);
  }

  observe(results: readonly ToolResult[]): void {
    this.write(...results.map(({ message }) => labelled("Observation", resultEntry(message))));
  }

  addReflection(message: AssistantMessage): void {
    this.write(labelled("Reflection", { kind: "reflection", message }));
  }

  explainFormat({ message }: Problem): void {
    this.write(labelled("Observation", textEntry("feedback", this.prompt("reactFeedback", { problem: message }))));
  }

  private write(...entries: Entry[]): void {
    const exchange = [...this.pendingReply.splice(0), ...entries];
    if (exchange.length > 0) this.conversation.addExchange(...exchange);
  }

  private get frame(): Frame {
    return { settings: this.turn.settings, tools: NO_TOOLS, pinned: this.pinned };
  }

  private opening(): Source[] {
    const { settings, tools } = this.turn;
    const system = this.prompt("react", {
      system: settings.system,
      toolNames: tools.map(({ name }) => name).join(", "),
      tools: listTools(tools, settings.prompts.reactTool, settings.vars),
    });

    return pinnedSources(system.trim(), settings.task).map((source) =>
      source.kind === "task" ? createSource(labelled("Question", source)) : source,
    );
  }

  private prompt(name: keyof typeof PROMPTS, values: ProblemParams): string {
    return fillPrompt(PROMPTS, name, this.turn.settings, values);
  }
}

const NO_TOOLS = [] as const;

function labelled<Each extends Entry>(label: string, entry: Each): Each {
  return { ...entry, wrap: [`${label}: `, "\n"] };
}
