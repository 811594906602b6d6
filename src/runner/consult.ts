// Puts one question to a model that is not the agent, and keeps what was asked and answered.

import type { Consultation } from "../core/checks";
import type { JsonObject } from "../core/json";
import { MAIN_LANE } from "../core/lanes";
import type { Model } from "../core/model";
import { problemOf, type Problem } from "../core/problem";
import { messagesOf, type ModelRequest } from "../core/request";
import type { Consulted } from "../core/script-parts";
import { untilCancelled } from "../engine/runtime";
import { Stopwatch } from "../engine/stopwatch";
import { pinnedSources } from "../loops/memory/sources";

interface Question {
  purpose: Consulted;
  /** Which of a script's replies answers it. */
  index: number;
  system: string;
  text: string;
  schema?: JsonObject;
}

interface Response {
  asked: Consultation;
  /** Without the reasoning that some servers leave at its start. It is empty if the call failed. */
  text: string;
  truncated?: boolean;
  failure?: Problem;
}

const REASONING = /^\s*<think>[^]*?<\/think>/;

export async function consult(model: Model, question: Question, signal: AbortSignal): Promise<Response> {
  const request = requestFor(question);
  const messages = messagesOf(request);
  const call = { lane: MAIN_LANE, index: question.index, signal, onDraft() {}, onRetry() {}, onWire() {} };
  const watch = new Stopwatch();

  try {
    signal.throwIfAborted();
    const { message, usage, truncated, ...by } = await untilCancelled(model.complete(request, call), signal);
    const spent = { tokens: usage.input + usage.output, estimated: usage.estimated, ms: watch.read() };

    return {
      asked: { messages, reply: message.content, model: by.model ?? by.origin, ...spent },
      text: message.content.replace(REASONING, "").trim(),
      truncated,
    };
  } catch (error) {
    return { asked: { messages, tokens: 0, estimated: false, ms: watch.read() }, text: "", failure: problemOf(error) };
  }
}

function requestFor({ purpose, system, text, schema }: Question): ModelRequest {
  const form = schema ? ({ expects: "json", schema } as const) : ({ expects: "text" } as const);
  return { purpose, role: "aside", ...form, sources: pinnedSources(system, text), tools: [] };
}

/** Keeps the code of what went wrong beneath, so that an experiment can stop at a refused key. */
export function causedBy({ code }: Problem, problem: Problem): Problem {
  return { ...problem, params: { ...problem.params, cause: code } };
}
