// Tells a request that teaches ReAct, where no loop of ours has said what it expects.

import type { Message } from "../core/messages";

export function asksForReact(messages: readonly Message[]): boolean {
  return messages.some(({ content }) => content.includes("Action Input:"));
}
