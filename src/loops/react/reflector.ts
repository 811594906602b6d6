// Asks the model to think about a tool's error, a bounded number of times in a row.

import type { Context } from "../../core/context";
import type { Stop } from "../../core/stop";
import type { ToolResult } from "../../core/tool";
import type { Scratchpad } from "./scratchpad";

export class Reflector {
  /** Consecutive failures, by tool. */
  private readonly failures = new Map<string, number>();

  async reflectOnError(context: Context, pad: Scratchpad, [result]: readonly ToolResult[]): Promise<Stop | undefined> {
    if (!result) return undefined;

    const { name, isError, content } = result.message;
    const failures = isError ? (this.failures.get(name) ?? 0) + 1 : 0;
    this.failures.set(name, failures);

    const { reflect, limits } = pad.turn.settings;
    if (!isError || !reflect || failures > limits.maxRetries) return undefined;

    const reply = await context.model(pad.reflectionRequest(name, content));
    if (!reply.stop && reply.message.content.trim()) pad.addReflection(reply.message);

    return reply.stop;
  }
}
