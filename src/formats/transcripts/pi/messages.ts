// Reads one of pi's messages, which are the same in its sessions, its state and its events.

import { asNumber, asObject, asObjects, asText, type JsonObject } from "../../../core/json";
import { callOf, extra, textOf, usageOf, type Entry } from "../../../protocols/conversation";
import { restOfMessage, unread, withoutToolParts } from "../../../protocols/unread";

const KNOWN_FIELDS =
  "role content timestamp toolCallId toolName isError usage model api provider responseId stopReason errorMessage";

/** What pi's coding agent keeps among the messages for itself. */
const OWN_ROLES = ["bashExecution", "custom", "hookMessage", "branchSummary", "compactionSummary"];

/** `shown` is what stands for a message that is not spoken. `end` is when the message was complete. */
export function piEntries(message: JsonObject, shown = message, end?: number): Entry[] {
  const role = asText(message.role);
  if (OWN_ROLES.includes(role)) return [extra(role, shown)];

  const spoken = spokenEntries(message, end);
  return spoken ? [...spoken, ...restOfMessage(message, KNOWN_FIELDS)] : [unread(role || "message", shown)];
}

function spokenEntries(message: JsonObject, end: number | undefined): Entry[] | undefined {
  const { role, content, toolCallId, isError } = message;

  if (role === "assistant") return replyEntries(message, end);
  if (role === "toolResult")
    return [{ kind: "result", id: asText(toolCallId), text: textOf(content), isError: isError === true, end }];
  if (role !== "user" && role !== "system") return undefined;

  const { said, strays } = withoutToolParts(content);
  return [{ kind: role, text: textOf(said) }, ...strays];
}

function replyEntries(message: JsonObject, end: number | undefined): Entry[] {
  const blocks = asObjects(message.content);
  const ofType = (type: string): JsonObject[] => blocks.filter((block) => block.type === type);
  const { said, strays } = withoutToolParts(blocks.filter(({ type }) => type !== "toolCall" && type !== "thinking"));
  const { input, output, cacheRead, cacheWrite } = asObject(message.usage);
  const sent = [input, cacheRead, cacheWrite].reduce<number>((sum, each) => sum + (asNumber(each) ?? 0), 0);

  const reply: Entry = {
    kind: "reply",
    text: asText(message.content) || textOf(said),
    calls: ofType("toolCall").map((block) => callOf(block.id, block.name, block.arguments)),
    reasoning: ofType("thinking")
      .map(({ thinking }) => asText(thinking))
      .join("\n\n"),
    truncated: message.stopReason === "length",
    usage: usageOf(sent || undefined, output),
    model: asText(message.model),
    end,
  };

  const wasCut = message.stopReason === "aborted" || message.stopReason === "error";
  return [reply, ...strays, ...(wasCut ? [extra(asText(message.stopReason), asText(message.errorMessage))] : [])];
}
