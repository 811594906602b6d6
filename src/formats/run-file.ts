// The run file: a journal as JSON, one event a line, with a version and a checksum.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { asObject, asText, parseJson, type Json, type JsonObject } from "../core/json";
import { cutBeyond, MAX_DEPTH } from "../core/nesting";
import { ProblemError } from "../core/problem";
import { firstFlawIn } from "../journal/check";
import type { JournalEvent } from "../journal/events";
import { upgradeEvent } from "../journal/format-1/upgrade";
import { problem } from "./problems";
import { checkSize } from "./text";

const FORMAT = "loopglass-run";
const RUN_FORMAT_VERSION = 2;
const SEPARATOR = ",\n";
const CLOSING = "]}";
/** An event stands inside the file and its list. */
const EVENT_DEPTH = MAX_DEPTH.record - 2;

export interface RunFile {
  title: string;
  /** The event that it opens at, if that is not the last. */
  cursor?: number;
  events: JournalEvent[];
}

/** For a replay, which can say more about an edit than that there was one. */
export interface UncheckedRunFile extends RunFile {
  isEdited: boolean;
}

type Saved = { title: string; cursor?: number; events: readonly JournalEvent[] };

export function isRunFile(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text.slice(0, 200));
}

export function writeRunFile(run: Saved): string {
  return runFilePieces(run).join("");
}

/** A long run's file is more than one text can hold. */
export function runFilePieces({ events, ...about }: Saved): string[] {
  const writer = new RunFileWriter();
  writer.add(events);

  return writer.pieces(about);
}

/** For a run that is saved again as it grows. Each event is written out and summed only once. */
export class RunFileWriter {
  private readonly lines: string[] = [];
  private readonly hash = sha256.create();

  get count(): number {
    return this.lines.length;
  }

  add(events: readonly JournalEvent[]): void {
    for (const event of events) {
      const line = pieceOf(cutBeyond(event, EVENT_DEPTH), this.count);
      this.lines.push(line);
      this.hash.update(utf8ToBytes(line));
    }
  }

  pieces({ title, cursor }: Omit<Saved, "events">): string[] {
    const checksum = bytesToHex(this.hash.clone().digest());
    const head = JSON.stringify({ format: FORMAT, version: RUN_FORMAT_VERSION, title, cursor, checksum });

    return [`${head.slice(0, -1)},"events":[\n`, ...this.lines, `\n${CLOSING}\n`];
  }
}

export function readRunFile(text: string): RunFile {
  return unedited(readUncheckedRunFile(text));
}

export function unedited({ isEdited, ...run }: UncheckedRunFile): RunFile {
  if (isEdited) throw new ProblemError(problem("run_file_edited"));
  return run;
}

export function readUncheckedRunFile(text: string): UncheckedRunFile {
  checkSize(text.length);
  const parsed = parseJson(text);
  if (!parsed.ok)
    throw new ProblemError(isRunFile(text) ? problem("run_file_torn", parsed) : problem("run_file_foreign"));

  return runIn(asObject(parsed.value));
}

/** Reads a file of any length, so long as it still has one event a line. */
export function readRunLines([head = "", ...rest]: string[]): UncheckedRunFile {
  const lines = rest.map((line) => line.trim()).filter(Boolean);
  if (lines.pop() !== CLOSING)
    throw new ProblemError(problem("run_file_torn", { reason: "its last line is missing." }));

  return runIn({ ...asObject(valueOf(head + CLOSING)), events: lines.map((line) => valueOf(line.replace(/,$/, ""))) });
}

export function checkVersion(version: number, supported: number): void {
  if (version > supported) throw new ProblemError(problem("format_newer", { version, supported }));
}

function valueOf(line: string): Json {
  const parsed = parseJson(line);
  if (!parsed.ok) throw new ProblemError(problem("run_file_torn", parsed));

  return parsed.value;
}

function runIn({ format, version, title, cursor, checksum, events }: JsonObject): UncheckedRunFile {
  if (format !== FORMAT || typeof version !== "number") throw new ProblemError(problem("run_file_foreign"));
  checkVersion(version, RUN_FORMAT_VERSION);

  const written = Array.isArray(events) ? events : [];
  try {
    const current = version < RUN_FORMAT_VERSION ? written.map(upgradeEvent) : written;
    return {
      title: asText(title),
      ...(typeof cursor === "number" && { cursor }),
      events: checkedEvents(current.map((event) => cutBeyond(event, EVENT_DEPTH))),
      isEdited: checksum !== checksumOf(written.map(pieceOf)),
    };
  } catch (error) {
    // The checksum is of the events before they were cut, and the stack may overflow on those.
    if (error instanceof RangeError) throw new ProblemError(problem("document_too_deep", { limit: MAX_DEPTH.record }));
    throw error;
  }
}

function pieceOf(event: unknown, index: number): string {
  return (index > 0 ? SEPARATOR : "") + JSON.stringify(event);
}

function checksumOf(pieces: string[]): string {
  const hash = sha256.create();
  for (const piece of pieces) hash.update(utf8ToBytes(piece));

  return bytesToHex(hash.digest());
}

function checkedEvents(values: unknown[]): JournalEvent[] {
  const flaw = firstFlawIn(values);
  if (flaw) throw new ProblemError(problem("run_file_damaged", flaw));

  return values as JournalEvent[];
}
