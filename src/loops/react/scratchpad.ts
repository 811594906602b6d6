// The growing text that a ReAct loop sends each turn.

import type { Turn } from "../../core/context";
import type { ToolResult } from "../../core/events";
import type { AssistantMessage, ToolCall } from "../../core/messages";
import { fill, type Problem, type ProblemParams } from "../../core/problem";
import type { ReactMove, ReactParse } from "../../core/react";
import { createSource, type ModelRequest, type Source } from "../../core/request";
import { Conversation } from "../memory/conversation";
import { pinnedSources, replyEntry, resultEntry, textEntry, type Entry } from "../memory/sources";
import { bindAction } from "./binding";
import { PROMPTS, SYSTEM } from "./prompts";

const MOST_UNREADABLE = 3;

export class Scratchpad {
  /** The turn in progress. */
  turn!: Turn;
  private readonly conversation = new Conversation();
  private pinned: Source[] = [];
  /** The reply waits for its observation, so that trimming keeps or drops them together. */
  private heard: Entry[] = [];
  private calls = 0;
  private unreadable = 0;

  request(turn: Turn): ModelRequest {
    const isStale = turn.settings !== this.turn?.settings || turn.tools !== this.turn.tools;
    this.turn = turn;
    if (isStale) this.pinned = this.opening();

    this.write();
    for (const message of turn.inputs) this.write(labelled("Question", { kind: "input", message }));

    return { purpose: "turn", expects: "react", stop: ["\nObservation:"], ...this.fit() };
  }

  reflectionRequest(tool: string, error: string): ModelRequest {
    const entry = textEntry("feedback", this.prompt("reflect", { tool, error }));
    const question = createSource({ key: "reflect", priority: "pinned", ...entry });

    return { purpose: "reflect", expects: "text", ...this.fit(question) };
  }

  /** Keeps only what the parser used, so that an invented observation never comes back as a fact. */
  hear(reply: AssistantMessage, { move, ranges }: ReactParse): void {
    const kept = ranges.cut ? { ...reply, content: reply.content.slice(0, ranges.cut[0]) } : reply;
    this.heard = [{ ...replyEntry(kept), wrap: ["", "\n"] }];
    this.unreadable = move.kind === "unreadable" ? this.unreadable + 1 : 0;
  }

  callFor(action: Extract<ReactMove, { kind: "action" }>): ToolCall {
    return bindAction(action, this.turn.tools, `action_${++this.calls}`);
  }

  observe(results: readonly ToolResult[]): void {
    this.write(...results.map(({ message }) => labelled("Observation", resultEntry(message))));
  }

  addReflection(message: AssistantMessage): void {
    this.write(labelled("Reflection", { kind: "reflection", message }));
  }

  /** Explains the format. False if the model has had enough chances. */
  correct({ message }: Problem): boolean {
    this.write(labelled("Observation", textEntry("feedback", this.prompt("reactFeedback", { problem: message }))));
    this.unreadable %= MOST_UNREADABLE;

    return this.unreadable > 0;
  }

  private write(...entries: Entry[]): void {
    const exchange = [...this.heard.splice(0), ...entries];
    if (exchange.length > 0) this.conversation.add(...exchange);
  }

  private fit(question?: Source): ReturnType<Conversation["fit"]> {
    return this.conversation.fit({ settings: this.turn.settings, tools: NO_TOOLS, pinned: this.pinned, question });
  }

  private opening(): Source[] {
    const { settings, tools } = this.turn;
    const system = this.prompt("react", {
      system: settings.system ?? SYSTEM,
      toolNames: tools.map(({ name }) => name).join(", "),
      tools: tools
        .map((tool) => `${tool.name}: ${tool.description}\nInput: ${JSON.stringify(tool.parameters)}`)
        .join("\n\n"),
    });

    return pinnedSources(system.trim(), settings.task).map((source) =>
      source.kind === "task" ? createSource(labelled("Question", source)) : source,
    );
  }

  private prompt(name: keyof typeof PROMPTS, values: ProblemParams): string {
    return fill(this.turn.settings.prompts[name] ?? PROMPTS[name], values);
  }
}

const NO_TOOLS = [] as const;

function labelled<Each extends Entry>(label: string, entry: Each): Each {
  return { ...entry, wrap: [`${label}: `, "\n"] };
}
