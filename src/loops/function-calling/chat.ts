// The message list of a function-calling loop.

import type { Batch, Context } from "../../core/context";
import type { ToolResult } from "../../core/events";
import type { AssistantMessage } from "../../core/messages";
import type { ModelRequest } from "../../core/request";
import type { Settings } from "../../core/settings";
import { Conversation } from "../memory/conversation";
import { pinnedSources, replyEntry, resultEntry, textEntry } from "../memory/sources";
import { TurnHooks } from "./hooks";
import { ToolWatch } from "./tool-watch";

export class Chat {
  private readonly conversation: Conversation;
  private readonly hooks = new TurnHooks();
  private readonly toolWatch = new ToolWatch();

  constructor(
    private readonly defaultSystem: string,
    /** A plan's step has a lane and a task of its own. */
    private readonly step?: { lane: string; task(settings: Settings): string },
  ) {
    this.conversation = new Conversation(step && `${step.lane}/`);
  }

  async request(context: Context): Promise<ModelRequest> {
    const { settings, inputs, ...turn } = context.turn();
    for (const message of inputs) this.conversation.add({ kind: "input", message });

    const { system, tools } = await this.hooks.prepare(context, settings.system ?? this.defaultSystem, turn.tools);
    this.toolWatch.announce(context, this.conversation, tools);

    const pinned = pinnedSources(system, this.step?.task(settings) ?? settings.task);
    const fitted = this.conversation.fit({ settings, tools, pinned });

    return this.hooks.transform(context, { purpose: "turn", expects: "calls", ...fitted });
  }

  remember(reply: AssistantMessage, results: readonly ToolResult[]): void {
    this.conversation.add(replyEntry(reply), ...results.map((result) => resultEntry(result.message)));
  }

  giveFeedback(text: string): void {
    this.conversation.add(textEntry("feedback", text));
  }

  finishTurn(context: Context, reply: AssistantMessage, batch: Batch): Promise<"end" | "continue" | undefined> {
    return this.hooks.finish(context, reply, batch.results, this.conversation.latestKey);
  }
}
