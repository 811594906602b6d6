// A call's arguments as the page shows them.

import { pretty } from "../core/json";
import type { ToolCall } from "../core/messages";
import { exactArguments } from "../core/tool";

export function argumentText(call: ToolCall): string {
  const args = exactArguments(call);
  return typeof args === "string" ? args : pretty(args);
}
