// Writes old exchanges out as one text for the summariser, within the context budget.

import { promptKeyOf, SUMMARISE } from "../../core/compaction";
import { fillPrompt } from "../../core/loop";
import { createSource, tokensOf, type ModelRequest, type Source } from "../../core/request";
import type { Frame } from "./context-window";
import type { Exchange } from "./conversation";
import { cutEvenly, cutSource, leastOf } from "./cutting";
import { MEMORY_PROMPTS } from "./prompts";
import { textEntry } from "./sources";

const TASK_SHARE = 1 / 5;
const EARLIER_SUMMARY_SHARE = 1 / 3;

const SPEAKERS: Record<string, string> = {
  task: "Task",
  summary: "Earlier summary",
  input: "User",
  reply: "Agent",
  reflection: "Agent",
};

interface Brief {
  /** The key that the summary will have. */
  key: string;
  words: number;
  earlier?: Source;
  old: Map<number, Exchange>;
}

/** `read` are the indexes of the exchanges that it holds. The oldest are left out if all cannot fit, even when cut. */
export function summaryRequest(
  { settings, pinned }: Frame,
  { key, words, earlier, old }: Brief,
): { request: ModelRequest; read: number[] } {
  const budget = settings.limits.contextTokens;
  const text = fillPrompt(MEMORY_PROMPTS, "summarise", settings, { words });
  const prompt = createSource({ key: promptKeyOf(key), priority: "pinned", ...textEntry("instructions", text) });

  const opening = [
    ...pinned.filter(({ kind }) => kind === "task").map((task) => cutSource(transcribed(task), budget * TASK_SHARE)),
    ...(earlier ? [cutSource(transcribed(earlier), budget * EARLIER_SUMMARY_SHARE)] : []),
  ];
  const room = budget - tokensOf(opening) - prompt.tokens;
  const exchanges = newestThatFit(old, room);
  const sources = [...opening, ...cutEvenly([...exchanges.values()].flat(), room), prompt];

  return { request: { ...SUMMARISE, expects: "text", sources, tools: [], budget }, read: [...exchanges.keys()] };
}

function newestThatFit(old: Map<number, Exchange>, room: number): Map<number, Source[]> {
  const fitting: [number, Source[]][] = [];

  for (const [index, exchange] of [...old].reverse()) {
    const sources = exchange.map(transcribed);
    if ((room -= leastOf(sources)) < 0) break;

    fitting.push([index, sources]);
  }

  return new Map(fitting.reverse());
}

/** A text has no roles and no calls, so both are put in words. Any other message stays itself, and is stored once. */
function transcribed(source: Source): Source {
  const { kind, message } = source;
  const wrap: Source["wrap"] = [`${speakerOf(kind, message)}: `, "\n\n"];
  if (message.role !== "assistant" || message.calls.length === 0) return createSource({ ...source, wrap });

  const calls = message.calls.map((call) => `Calls ${call.name} with ${call.arguments}`);
  const content = [message.content, ...calls].filter(Boolean).join("\n");
  return createSource({ ...source, wrap, message: { role: "assistant", content, calls: [] } });
}

function speakerOf(kind: Source["kind"], message: Source["message"]): string {
  if (message.role === "tool") return `${message.isError ? "Error from" : "Result of"} ${message.name}`;
  return SPEAKERS[kind] ?? "Notice";
}
