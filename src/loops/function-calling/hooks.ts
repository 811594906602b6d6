// The user's hooks around a turn. One that fails or returns nonsense is reported, and changes nothing.

import type { Context } from "../../core/context";
import type { HookOutcome } from "../../core/hook";
import { isObject, type Json, type JsonObject } from "../../core/json";
import type { AssistantMessage, ToolSpec } from "../../core/messages";
import { messageOf, type ModelRequest } from "../../core/request";
import type { ToolResult } from "../../core/tool";
import type { HookName } from "../../core/vocabulary";
import { problem } from "./problems";
import { rewriteRequest } from "./rewrite";

/** What the `finishTurn` hook asked for, if anything. */
export type TurnVerdict = "end" | "continue" | undefined;

export class TurnHooks {
  private turn = 0;
  /** What `prepareRequest` asked for, which lasts for the rest of the run. */
  private override: { system?: string; tools?: Json[] } = {};
  /** Messages for the page alone, by the key of the source that they follow. Hooks see them; the model does not. */
  private readonly notifications = new Map<string, string[]>();
  private pendingNotifications: string[] = [];
  private lastRemoved = new Set<string>();

  async prepare(
    context: Context,
    system: string,
    tools: readonly ToolSpec[],
  ): Promise<{ system: string; tools: readonly ToolSpec[] }> {
    this.turn += 1;
    const output = await this.call(context, "prepareRequest", () => ({
      request: { system: this.override.system ?? system, tools: tools.map(({ name }) => name) },
    }));

    if (isObject(output) && typeof output.system === "string") this.override.system = output.system;
    if (isObject(output) && Array.isArray(output.tools)) this.override.tools = output.tools;

    const names = this.override.tools;
    return {
      system: this.override.system ?? system,
      tools: names ? tools.filter(({ name }) => names.includes(name)) : tools,
    };
  }

  async transform(context: Context, request: ModelRequest): Promise<ModelRequest> {
    let messages: Json[] | undefined;

    for (const name of ["transformContext", "convertToLlm"] as const) {
      const output = await this.call(context, name, () => ({ messages: messages ?? this.messagesOf(request) }));
      if (Array.isArray(output)) messages = output;
      else if (output !== undefined) context.note({ kind: "warning", problem: problem("hook_no_messages", { name }) });
    }
    if (!messages) return request;

    const { sources, removed, problems } = rewriteRequest(request.sources, messages);
    for (const each of problems) context.note({ kind: "warning", problem: each });

    const dropped = removed.filter(({ key }) => !this.lastRemoved.has(key));
    this.lastRemoved = new Set(removed.map(({ key }) => key));

    return { ...request, sources, dropped: [...(request.dropped ?? []), ...dropped] };
  }

  async finish(
    context: Context,
    reply: AssistantMessage,
    results: readonly ToolResult[],
    latestKey: string,
  ): Promise<TurnVerdict> {
    for (const result of results) this.collect(result.afterHook);

    const output = await this.call(context, "finishTurn", () => ({
      reply: reply as unknown as Json,
      results: results.map(({ message }) => ({ ...message })),
    }));

    if (this.pendingNotifications.length > 0) this.notifications.set(latestKey, this.pendingNotifications.splice(0));
    if (output === undefined || output === "end" || output === "continue") return output;

    context.note({ kind: "warning", problem: problem("hook_no_verdict") });
    return undefined;
  }

  private async call(context: Context, name: HookName, input: () => JsonObject): Promise<Json | undefined> {
    const outcome = await context.hook(name, () => ({ turn: this.turn, ...input() }));
    this.collect(outcome);

    return outcome?.output;
  }

  private collect(outcome: HookOutcome | undefined): void {
    if (outcome?.notices) this.pendingNotifications.push(...outcome.notices);
  }

  private messagesOf({ sources }: ModelRequest): Json[] {
    return sources.flatMap((source) => [
      messageOf(source) as unknown as Json,
      ...(this.notifications.get(source.key) ?? []).map((content) => ({ role: "notification", content })),
    ]);
  }
}
