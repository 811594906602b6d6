// The run file: a journal as JSON, one event a line, with a version and a checksum.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { JournalEvent } from "../core/events";
import { isObject, parseJson } from "../core/json";
import { ProblemError } from "../core/problem";
import { eventSchema } from "./event-schema";
import { problem } from "./problems";
import { checkDepth, checkSize } from "./text";

const FORMAT = "loopglass-run";
const RUN_FORMAT_VERSION = 1;

export interface RunFile {
  title: string;
  events: JournalEvent[];
}

export function isRunFile(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text.slice(0, 200));
}

export function writeRunFile({ title, events }: { title: string; events: readonly JournalEvent[] }): string {
  const lines = linesOf(events);
  const head = JSON.stringify({ format: FORMAT, version: RUN_FORMAT_VERSION, title, checksum: checksumOf(lines) });

  return `${head.slice(0, -1)},"events":[\n${lines}\n]}\n`;
}

export function readRunFile(text: string): RunFile {
  const { isEdited, ...run } = readUncheckedRunFile(text);
  if (isEdited) throw new ProblemError(problem("run_file_edited"));

  return run;
}

/** For a replay, which can say more about an edit than that there was one. */
export function readUncheckedRunFile(text: string): RunFile & { isEdited: boolean } {
  checkSize(text.length);
  const parsed = parseJson(text);
  if (!parsed.ok)
    throw new ProblemError(isRunFile(text) ? problem("run_file_torn", parsed) : problem("run_file_foreign"));

  const { format, version, title, checksum, events } = isObject(parsed.value) ? parsed.value : ({} as never);
  if (format !== FORMAT || typeof version !== "number") throw new ProblemError(problem("run_file_foreign"));
  checkVersion(version, RUN_FORMAT_VERSION);
  checkDepth(parsed.value);

  const journal = checkedEvents(events);
  return {
    title: typeof title === "string" ? title : "",
    events: journal,
    isEdited: checksum !== checksumOf(linesOf(journal)),
  };
}

export function checkVersion(version: number, supported: number): void {
  if (version > supported) throw new ProblemError(problem("format_newer", { version, supported }));
}

function linesOf(events: readonly JournalEvent[]): string {
  return events.map((event) => JSON.stringify(event)).join(",\n");
}

function checksumOf(lines: string): string {
  return bytesToHex(sha256(utf8ToBytes(lines)));
}

function checkedEvents(value: unknown): JournalEvent[] {
  const events = Array.isArray(value) && value.length > 0 ? (value as JournalEvent[]) : [{} as JournalEvent];

  for (const [seq, event] of events.entries()) {
    const issue = eventSchema.safeParse(event).error?.issues[0];
    const reason = issue ? `${issue.path.join(".")}: ${issue.message}` : misplacement(event, seq, events);
    if (reason) throw new ProblemError(problem("run_file_damaged", { seq, reason }));
  }

  return events;
}

function misplacement(event: JournalEvent, seq: number, events: JournalEvent[]): string | undefined {
  if (event.seq !== seq) return "an event is missing or out of order.";
  if ((event.type === "run.started") !== (seq === 0)) return "a run starts once, at its first event.";
  if ("of" in event && event.of >= seq) return "it follows an event that has not happened.";

  const parts = event.type === "model.requested" ? event.request.parts : [];
  const holders = parts.flatMap((part) =>
    !Array.isArray(part) && typeof part.message === "number" ? [part.message] : [],
  );
  if (event.type === "turn.started") holders.push(...event.inputs);

  return holders.every((each) => each < seq && "message" in (events[each] ?? {}))
    ? undefined
    : "it points at no message.";
}
