// The calls that replies have made and that have no result yet.

import { canonical } from "../../core/json";
import type { Message, ToolCall, ToolMessage } from "../../core/messages";
import { argumentsOf } from "../../core/tool";

export class OpenCalls {
  private readonly open = new Map<string, ToolCall>();
  private readonly truncated = new Set<string>();
  /** Those of the replies that came last. */
  private latest: ToolCall[] = [];

  add(replies: { calls: ToolCall[]; truncated: boolean }[]): void {
    this.latest = replies.flatMap(({ calls }) => calls);

    for (const { calls, truncated } of replies) {
      for (const call of calls) this.open.set(call.id, call);
      if (truncated) for (const { id } of calls) this.truncated.add(id);
    }
  }

  close({ id }: ToolCall): void {
    this.open.delete(id);
  }

  /** No call of a reply that was cut off may run. */
  isCutOff({ id }: ToolCall): boolean {
    return this.truncated.has(id);
  }

  /** Code that unpacks a reply's call, and passes on its name and arguments, still means that call. */
  idFor(named: ToolCall): string | undefined {
    const alike = this.latest.filter(({ id, name }) => name === named.name && this.open.has(id));
    return (alike.find((call) => meaningOf(call) === meaningOf(named)) ?? alike[0])?.id;
  }

  /** The results in a request that no tool gave, each with its call. */
  answeredIn(messages: readonly Message[]): { call: ToolCall; result: ToolMessage }[] {
    if (this.open.size === 0) return [];

    return messages.flatMap((result) => {
      const call = result.role === "tool" && this.open.get(result.callId);
      if (!call) return [];

      this.close(call);
      return [{ call, result }];
    });
  }
}

function meaningOf(call: ToolCall): string {
  const args = argumentsOf(call);
  return args.ok ? canonical(args.value) : call.arguments;
}
