// The history of a function-calling loop, and how it becomes the next request.

import type { Context } from "../../core/context";
import type { AssistantMessage } from "../../core/messages";
import { turnRequest, type ModelRequest } from "../../core/request";
import type { Settings } from "../../core/settings";
import type { ToolResult } from "../../core/tool";
import { Compactor } from "../memory/compactor";
import { ContextWindow } from "../memory/context-window";
import { Conversation } from "../memory/conversation";
import { pinnedSources, textEntry } from "../memory/sources";
import { ToolWatch } from "../memory/tool-watch";
import { TurnHooks, type TurnVerdict } from "./hooks";

export class Chat {
  readonly history: Conversation;
  private readonly compactor: Compactor;
  private readonly hooks = new TurnHooks();
  private readonly toolWatch = new ToolWatch();

  constructor(
    /** A plan's step has a lane and a task of its own. */
    private readonly step?: { lane: string; task(settings: Settings): string },
  ) {
    this.history = new Conversation(step && `${step.lane}/`);
    this.compactor = new Compactor(this.history, new ContextWindow(this.history));
  }

  /** Starts a turn. Its request holds the instructions, the task, the tools and as much of the history as fits. */
  async nextRequest(context: Context): Promise<ModelRequest> {
    const turn = context.turn();
    const { settings } = turn;
    this.history.push(...turn.inputs);

    const { system, tools } = await this.hooks.prepare(context, settings.system, turn.tools);
    this.toolWatch.announce(context, this.history, tools);

    const pinned = pinnedSources(system, this.step?.task(settings) ?? settings.task);
    const fitted = await this.compactor.fit(context, { settings, tools, pinned });
    const schema = this.step ? undefined : turn.answerSchema;

    return this.hooks.transform(context, turnRequest({ expects: "calls", ...fitted, ...(schema && { schema }) }));
  }

  giveFeedback(text: string): void {
    this.history.addExchange(textEntry("feedback", text));
  }

  finishTurn(context: Context, reply: AssistantMessage, results: readonly ToolResult[]): Promise<TurnVerdict> {
    return this.hooks.finish(context, reply, results, this.history.latestKey);
  }
}
