// Finds a transcript's format from its content. To add a format, add its file and a line to this list.

import { ProblemError, type Problem } from "../../core/problem";
import type { Conversation } from "../../protocols/conversation";
import { PROTOCOLS } from "../../protocols/list";
import { problem } from "../problems";
import { checkSize, tidied } from "../text";
import { atif } from "./atif";
import { importerOf, unwrapPairs } from "./exchanges";
import { readJsonValues } from "./json-values";
import { otlp } from "./otlp";
import { piSession } from "./pi-session";
import { readReactText } from "./react-text";

/** The most particular first, since most formats have messages with roles. */
const IMPORTERS = [otlp, atif, piSession, ...[...PROTOCOLS.values()].reverse().map(importerOf)];

const STARTS_JSON = /^(\{|\[\s*[[{\]])/;

export interface Transcript {
  format: string;
  conversations: Conversation[];
  warnings: Problem[];
}

export function readTranscript(written: string): Transcript {
  checkSize(written.length);
  const text = tidied(written).trim();
  if (!text) throw new ProblemError(problem("document_empty"));

  const found = STARTS_JSON.test(text) ? readJson(text) : readProse(text);
  if (found?.conversations.length) return found;

  throw new ProblemError(problem(found ? "transcript_no_turns" : "transcript_unknown"));
}

/** ReAct text, or else JSON in a code fence with some words around it. */
function readProse(text: string): Transcript | undefined {
  const conversations = readReactText(text);
  if (conversations) return { format: "react-text", conversations, warnings: [] };

  const fenced = text.split(/^```[\w-]*$/m, 2)[1]?.trim() ?? "";
  return STARTS_JSON.test(fenced) ? readJson(fenced) : undefined;
}

function readJson(text: string): Transcript | undefined {
  const { values, warnings } = readJsonValues(text);

  for (const { name, read } of IMPORTERS) {
    const conversations = read(unwrapPairs(values));
    const isTuning = name === "openai-chat" && (conversations?.length ?? 0) > 1;
    if (conversations) return { format: isTuning ? "openai-finetune-jsonl" : name, conversations, warnings };
  }

  return undefined;
}
