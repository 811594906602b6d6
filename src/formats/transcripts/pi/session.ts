// pi's session JSONL. It is a tree of entries, and the run is the path from the last one to the root.

import { asObject, asObjects, asText, type JsonObject } from "../../../core/json";
import { extra, type Entry } from "../../../protocols/conversation";
import { unread } from "../../../protocols/unread";
import { timeOf, type Importer } from "../transcript";
import { piEntries } from "./messages";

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

    return sessions.map((session) => {
      const branch = activeBranch(session);
      return { entries: [...cutOffFrom(branch, session), ...branch.flatMap(entriesOf)] };
    });
  },
};

/** If a line of the branch is missing, nothing says which of the messages before it were part of the run. */
function cutOffFrom([first]: JsonObject[], session: JsonObject[]): Entry[] {
  if (!first?.parentId) return [];

  const earlier = session.slice(0, session.indexOf(first)).filter(({ message }) => message);
  return earlier.length > 0 ? [unread("parentId", earlier, earlier.length)] : [];
}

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

function entriesOf(line: JsonObject): Entry[] {
  const message = asObject(line.message);
  return message.role ? piEntries(message, line, timeOf(line.timestamp)) : [extra(asText(line.type) || "entry", line)];
}
