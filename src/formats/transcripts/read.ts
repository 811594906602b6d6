// Finds a transcript's format from its content. To add a format, add its file and a line to this list.

import { ProblemError } from "../../core/problem";
import { problem } from "../problems";
import { checkSize, tidied } from "../text";
import { aiSdkMessages } from "./ai-sdk/model-messages";
import { aiSdkSteps } from "./ai-sdk/steps";
import { aiSdkUi } from "./ai-sdk/ui-messages";
import { atif } from "./atif";
import { claudeCode } from "./claude-code/session";
import { codex } from "./codex";
import { readExchanges } from "./exchanges";
import { geminiCli } from "./gemini/cli";
import { har } from "./har/archive";
import { readJsonValues } from "./json-values";
import { langChain } from "./langchain/histories";
import { openAiAgents } from "./openai-agents";
import { otlp } from "./otlp";
import { piEvents } from "./pi/events";
import { piSession } from "./pi/session";
import { piState } from "./pi/state";
import { readReactText } from "./react-text";
import { eventDataIn } from "./streams/event-data";
import type { Transcript } from "./transcript";
import { unreadWarnings } from "./understanding";

/** The most particular first, since most formats have messages with roles. What none takes is tried as an API's traffic. */
const IMPORTERS = [
  har,
  otlp,
  atif,
  piSession,
  piEvents,
  piState,
  claudeCode,
  codex,
  geminiCli,
  langChain,
  openAiAgents,
  aiSdkSteps,
  aiSdkUi,
  aiSdkMessages,
];

const STARTS_JSON = /^(\{|\[\s*[[{\]])/;

export function readTranscript(written: string): Transcript {
  checkSize(written.length);
  const text = tidied(written).trim();
  if (!text) throw new ProblemError(problem("document_empty"));

  const found = STARTS_JSON.test(text) ? readJson(text) : readProse(text);
  if (!found?.conversations.length)
    throw new ProblemError(problem(found ? "transcript_no_turns" : "transcript_unknown"));

  return { ...found, warnings: [...found.warnings, ...unreadWarnings(found.conversations)] };
}

/** ReAct text, or JSON in a code fence with some words around it, or else a stream of server-sent events. */
function readProse(text: string): Transcript | undefined {
  const conversations = readReactText(text);
  if (conversations) return { format: "react-text", conversations, warnings: [] };

  const fenced = text.split(/^```[\w-]*$/m, 2)[1]?.trim() ?? "";
  if (STARTS_JSON.test(fenced)) return readJson(fenced);

  const data = eventDataIn(text);
  const streamed = data === undefined ? undefined : readJson(data);
  return streamed && { ...streamed, format: "event-stream" };
}

function readJson(text: string): Transcript | undefined {
  const { values, warnings } = readJsonValues(text);

  for (const { name, read } of IMPORTERS) {
    const conversations = read(values, (warning) => warnings.push(warning));
    if (conversations) return { format: name, conversations, warnings };
  }

  const logged = readExchanges(values);
  return logged && { ...logged, warnings: [...warnings, ...logged.warnings] };
}
