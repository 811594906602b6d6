// Claude Code's session JSONL and its `stream-json` output: Anthropic's messages, a line each, among bookkeeping.

import { asObject, asObjects, asText, type JsonObject } from "../../../core/json";
import { blocksOf } from "../../../protocols/anthropic/blocks";
import { readAnthropic } from "../../../protocols/anthropic/conversation";
import { extra, textOf, type Entry } from "../../../protocols/conversation";
import { unread } from "../../../protocols/unread";
import { timeOf, type Importer } from "../transcript";
import { withReportedLines } from "./progress";
import { isLocalCommand, threadsOf } from "./threads";

const SHOWN_NOTICES = ["compact_boundary", "api_error", "rewound"];

export const claudeCode: Importer = {
  name: "claude-code",
  read(values) {
    const lines = asObjects(values.flat());
    if (!lines.some((line) => isMessage(line) && asObject(line.message).content !== undefined)) return undefined;

    const threads = threadsOf(withReportedLines(lines)).map((thread) => joinReplies(thread).flatMap(entriesOf));
    const hasMessages = (entries: Entry[]): boolean => entries.some((entry) => entry.kind !== "extra" || entry.unread);

    return threads.filter(hasMessages).map((entries) => ({ entries }));
  },
};

function isMessage({ type, message }: JsonObject): boolean {
  return (type === "user" || type === "assistant") && asObject(message).role === type;
}

/** Each block of a reply has a line of its own, and results may come between them. The last has the final figures. */
function joinReplies(lines: JsonObject[]): JsonObject[] {
  const joined: JsonObject[] = [];
  let reply: JsonObject = {};

  for (const line of lines) {
    const [earlier, message] = [asObject(reply.message), asObject(line.message)];

    if (line.type !== "assistant") {
      joined.push(line);
    } else if (message.id && message.id === earlier.id) {
      reply.message = { ...message, content: [...blocksOf(earlier.content), ...blocksOf(message.content)] };
      if (joined.at(-1) === reply) reply.timestamp = line.timestamp ?? null;
    } else {
      joined.push((reply = { ...line }));
    }
  }

  return joined;
}

function entriesOf(line: JsonObject): Entry[] {
  const { type, subtype, content, error } = line;
  const attachment = asObject(line.attachment);

  if (isMessage(line)) return messageEntries(line);
  if (type === "system" && SHOWN_NOTICES.includes(asText(subtype)))
    return [extra(asText(subtype), content ?? error ?? "")];

  // What the user types while the agent works reaches the model only this way.
  if (attachment.type === "queued_command") return [{ kind: "user", text: textOf(attachment.prompt) }];

  const mayBeSpoken = type === "user" || type === "assistant" || line.role || asObject(line.message).role;
  return mayBeSpoken ? [unread(asText(type) || "line", line)] : [];
}

function messageEntries(line: JsonObject): Entry[] {
  const { stop_sequence, context_management, ...message } = asObject(line.message);
  const end = timeOf(line.timestamp);

  if (isLocalCommand(line)) return [extra("command", textOf(message.content))];
  // The CLI writes its own notices, such as a failed request, as replies of this model.
  if (message.model === "<synthetic>") return [extra("notice", textOf(message.content))];

  const { entries } = readAnthropic(message);
  return entries.map((entry) => (entry.kind === "reply" || entry.kind === "result" ? { ...entry, end } : entry));
}
