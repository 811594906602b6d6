// The runs that were found in what the user brought. They are kept until the user has chosen among them.

import { ProblemError, problemOf, type Problem } from "../core/problem";
import { kindOf } from "../formats/detect";
import { readRunFile } from "../formats/run-file";
import { checkSize, textFrom } from "../formats/text";
import { readTranscript } from "../formats/transcripts/read";
import { journalOf, titleOf } from "../formats/transcripts/to-journal";
import { addRun } from "./open-run";
import { problem } from "./problems";

export interface RunChoices {
  kind: "transcript";
  /** Absent for several files. */
  format?: string;
  conversations: { title: string; turns: number; file?: string }[];
  warnings: { problem: Problem; file?: string }[];
}

type Conversation = RunChoices["conversations"][number];

interface Found extends Omit<RunChoices, "kind" | "conversations"> {
  conversations: (Conversation & { add(): string })[];
}

let offered: Found["conversations"] = [];

export function offerTranscript(text: string): RunChoices {
  return offer(inTranscript(text));
}

/** Nothing, if none of the files holds a run or a transcript. */
export async function offerFiles(files: File[]): Promise<RunChoices | undefined> {
  const all: Found = { conversations: [], warnings: [] };

  for (const each of files) {
    const { conversations, warnings } = await inFile(each).catch((error: unknown) => unread(error));
    const file = each.name;

    all.conversations = all.conversations.concat(conversations.map((conversation) => ({ ...conversation, file })));
    all.warnings.push(...warnings.map((warning) => ({ ...warning, file })));
  }

  return all.conversations.length > 0 ? offer(all) : undefined;
}

/** Returns the id of the new run. */
export function openConversation(index: number): string {
  const conversation = offered[index];
  if (!conversation) throw new ProblemError(problem("no_run_open"));

  return conversation.add();
}

export function openEveryConversation(): void {
  for (const { add } of offered) add();
}

function offer({ conversations, ...rest }: Found): RunChoices {
  offered = conversations;
  return { kind: "transcript", ...rest, conversations: conversations.map(({ add, ...listed }) => listed) };
}

async function inFile(file: File): Promise<Found> {
  checkSize(file.size);
  const { text, notice } = await textFrom(new Uint8Array(await file.arrayBuffer()));
  const found = kindOf(text) === "run" ? inRunFile(text) : inTranscript(text);

  return notice ? { ...found, warnings: [{ problem: notice }, ...found.warnings] } : found;
}

function inRunFile(text: string): Found {
  const { title, events } = readRunFile(text);
  const turns = events.filter(({ type }) => type === "model.replied").length;

  return { conversations: [{ title, turns, add: () => addRun(events, { title }) }], warnings: [] };
}

function inTranscript(text: string): Found {
  const { format, warnings, conversations } = readTranscript(text);

  return {
    format,
    warnings: warnings.map((warning) => ({ problem: warning })),
    conversations: conversations.map((each) => ({
      title: titleOf(each),
      turns: each.entries.filter(({ kind }) => kind === "reply").length,
      add: () => addRun(journalOf(each, format), {}),
    })),
  };
}

function unread(error: unknown): Found {
  return { conversations: [], warnings: [{ problem: problemOf(error) }] };
}
