// Sorts the lines of a Claude Code log into conversations. Each line names its parent, so the log is a tree.

import { asObject, asObjects, type Json, type JsonObject } from "../../../core/json";
import { textOf } from "../../../protocols/conversation";

/** How the CLI records its own commands, such as `/clear`, and their output. */
const LOCAL_COMMAND = /^\s*(<(command-name|command-message|local-command-\w+)>|Caveat: The messages below)/;

/** Older versions do not name their sub-agents, so only parents tell apart those that run side by side. */
const UNNAMED_AGENT = "sidechain";

export function isLocalCommand({ type, message }: JsonObject): boolean {
  return type === "user" && LOCAL_COMMAND.test(textOf(asObject(message).content));
}

/** The agent's own conversation and each sub-agent's, in the order in which they began. */
export function threadsOf(lines: JsonObject[]): JsonObject[][] {
  const threads: JsonObject[][] = [];
  const byLine = new Map<Json | undefined, JsonObject[]>();
  const byAgent = new Map<Json, JsonObject[]>();

  for (const line of lines) {
    // A log that was resumed may repeat its earlier lines.
    if (line.uuid && byLine.has(line.uuid)) continue;

    const agent = agentOf(line);
    const inherited = agent === UNNAMED_AGENT ? byLine.get(line.parentUuid) : undefined;
    const latest = byAgent.get(agent);
    const known = startsAfresh(line, latest?.at(-1)) ? undefined : inherited?.[0]?.isSidechain ? inherited : latest;

    const thread = known ?? [];
    if (!known) threads.push(thread);

    thread.push(line);
    byAgent.set(agent, thread);
    if (line.uuid) byLine.set(line.uuid, thread);
  }

  return threads.map(withoutRewound);
}

/** Empty for the main agent. The SDK's stream names a sub-agent by the call that started it. */
function agentOf({ parent_tool_use_id: call, isSidechain, agentId }: JsonObject): Json {
  return call ?? (isSidechain ? (agentId ?? UNNAMED_AGENT) : "");
}

/** A prompt with no parent starts a conversation, unless the log names no parents at all. */
function startsAfresh(line: JsonObject, previous: JsonObject = {}): boolean {
  if (line.parentUuid !== null || line.type !== "user") return false;
  return Boolean(previous.parentUuid) || previous.sessionId !== line.sessionId || agentOf(line) === UNNAMED_AGENT;
}

/**
 * After a rewind, the user's next prompt has the same parent as the one that it replaces. Following parents from the
 * last line would not do, since calls that run side by side and their results also branch.
 */
function withoutRewound(lines: JsonObject[]): JsonObject[] {
  const prompts = lines.filter((line) => line.parentUuid && isPrompt(line));
  const standing = new Map(prompts.map((line) => [line.parentUuid, line]));
  const replaced = new Set(prompts.filter((line) => standing.get(line.parentUuid) !== line));
  const gone = new Set<Json | undefined>();

  return lines.flatMap((line) => {
    const followsGone = gone.has(line.parentUuid ?? line.logicalParentUuid);
    if (!followsGone && !replaced.has(line)) return [line];

    if (line.uuid) gone.add(line.uuid);
    return followsGone ? [] : [{ type: "system", subtype: "rewound", content: textOf(asObject(line.message).content) }];
  });
}

function isPrompt(line: JsonObject): boolean {
  const hasResult = asObjects(asObject(line.message).content).some(({ type }) => type === "tool_result");
  return line.type === "user" && !line.isMeta && !hasResult && !isLocalCommand(line);
}
