// pi's session JSONL. It is a tree of entries, and the run is the path from the last one to the root.

import { asNumber, asObject, asObjects, asText, type JsonObject } from "../../core/json";
import { callOf, extra, otherFields, textOf, usageOf, type Entry } from "../../protocols/conversation";
import { timeOf, type Importer } from "./transcript";

export const piSession: Importer = {
  name: "pi-session",
  read(values) {
    const lines = asObjects(values.flat());
    if (!lines.some(({ type, message }) => type === "message" && asObject(message).role)) return undefined;

    const sessions: JsonObject[][] = [];
    for (const line of lines) {
      if (line.type === "session" || sessions.length === 0) sessions.push([]);
      if (line.type !== "session") sessions.at(-1)?.push(line);
    }

    return sessions.map((session) => ({ entries: activeBranch(session).flatMap(entriesOf) }));
  },
};

function activeBranch(lines: JsonObject[]): JsonObject[] {
  const byId = new Map(lines.map((line) => [line.id, line]));
  const leaf = lines.findLast((line) => "parentId" in line);
  if (!leaf) return lines;

  const path = new Set<JsonObject>();
  for (
    let line: JsonObject | undefined = leaf;
    line && !path.has(line);
    line = line.parentId ? byId.get(line.parentId) : undefined
  ) {
    path.add(line);
  }

  return [...path].reverse();
}

const KNOWN_FIELDS =
  "role content timestamp toolCallId toolName isError usage model api provider responseId stopReason errorMessage";

function entriesOf(line: JsonObject): Entry[] {
  const message = asObject(line.message);
  const isSpoken = ["user", "assistant", "toolResult"].includes(asText(message.role));

  return isSpoken
    ? [...spokenEntries(line), ...otherFields(message, KNOWN_FIELDS)]
    : [extra(asText(message.role ?? line.type) || "entry", line)];
}

function spokenEntries(line: JsonObject): Entry[] {
  const message = asObject(line.message);
  const end = timeOf(line.timestamp);

  if (message.role === "user") return [{ kind: "user", text: textOf(message.content) }];
  if (message.role === "toolResult") {
    return [
      {
        kind: "result",
        id: asText(message.toolCallId),
        text: textOf(message.content),
        isError: message.isError === true,
        end,
      },
    ];
  }

  const blocks = asObjects(message.content);
  const ofType = (type: string): JsonObject[] => blocks.filter((block) => block.type === type);
  const { input, output, cacheRead, cacheWrite } = asObject(message.usage);
  const sent = [input, cacheRead, cacheWrite].reduce<number>((sum, each) => sum + (asNumber(each) ?? 0), 0);

  const reply: Entry = {
    kind: "reply",
    text: asText(message.content) || textOf(blocks.filter(({ type }) => type !== "toolCall" && type !== "thinking")),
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
  return wasCut ? [reply, extra(asText(message.stopReason), asText(message.errorMessage))] : [reply];
}
