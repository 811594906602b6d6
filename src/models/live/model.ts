// A model behind a server, with retries and continued responses.

import type { Connection } from "../../core/connection";
import type { JsonObject } from "../../core/json";
import type { Model, ModelCall, Reply } from "../../core/model";
import { ProblemError, type Problem } from "../../core/problem";
import type { ModelRequest } from "../../core/request";
import { threadOf } from "../../journal/request-log";
import { protocolOf } from "../../protocols/list";
import type { Remembered, ReplyReader } from "../../protocols/protocol";
import { NO_SCHEMA, NO_SCHEMA_WITH_TOOLS } from "../../protocols/reply-schema";
import type { Wire } from "../../protocols/wire";
import { isRateLimit, isTransient, mayBeAboutForm, waitAfter } from "../patience";
import { problem } from "../problems";
import { withUniqueIds } from "../unique-ids";
import { wait } from "../wait";
import { createClient } from "./client";
import { exchange } from "./exchange";
import { explainFailure } from "./failures";
import { explainSilence, type Page } from "./reach";
import { replyOf } from "./reply";
import { isEndless } from "./reply-limits";
import { retryAfter } from "./retry-after";
import { cureFor, lastResortFor, wireFor } from "./wire";

interface LiveOptions {
  retries?: number;
  firstWaitMs?: number;
  page?: Page;
}

export function liveModel(connection: Connection, key?: string, { page, ...patience }: LiveOptions = {}): Model {
  const remembered = new Map<string, Remembered>();
  const learned = new Set<string>();
  const usedIds = new Set<string>();
  let mayContinue = true;
  let hasAnswered = false;

  function wireOf(request: ModelRequest, { lane }: ModelCall, guesses: string[]): Wire {
    const last = mayContinue ? remembered.get(threadOf(lane, request)) : undefined;
    const continues = last && protocolOf(connection).client.continuation?.(request, last, connection);

    return { ...wireFor(connection, new Set([...learned, ...guesses])), continues };
  }

  async function attempt(request: ModelRequest, wire: Wire, call: ModelCall): Promise<Reply> {
    const client = createClient(connection, key);
    call.onWire(wire as unknown as JsonObject);

    const reader = await exchange(request, { client, wire, call });
    hasAnswered = true;
    if (isSilenced(reader, request, wire)) throw new ProblemError(problem("model_schema_unanswered"));

    const { responseId } = reader;
    const reply = withUniqueIds(reader.message(), request, usedIds);
    if (responseId) remembered.set(threadOf(call.lane, request), { responseId, sources: request.sources, reply });

    return replyOf(reader, reply, request, wire);
  }

  /** Changes how requests are written from now on, if that could answer this failure. */
  function adjustTo(cause: Problem, request: ModelRequest, wire: Wire): boolean {
    const { reason = "" } = cause.params;
    const cure = isRateLimit(cause) ? undefined : cureFor(String(reason), request, wire);
    const isForgotten = !cure && wire.continues !== undefined && !isTransient(cause);

    if (cure) learned.add(cure);
    if (isForgotten) mayContinue = false;
    return cure !== undefined || isForgotten;
  }

  async function causeOf(failure: Problem, signal: AbortSignal): Promise<Problem> {
    // A server that has answered this page does not refuse it, whatever a proxy in front of it does while it restarts.
    const isUnexplained = failure.code === "model_unreachable" && !hasAnswered && !signal.aborted;
    return page && isUnexplained ? explainSilence({ connection, key, page, signal }) : failure;
  }

  return {
    async complete(request, call) {
      const guesses: string[] = [];
      let waits = 0;

      for (let tries = 1; ; tries += 1) {
        const wire = wireOf(request, call, guesses);

        try {
          const reply = await attempt(request, wire, call);
          for (const name of guesses) learned.add(name);
          return reply;
        } catch (error) {
          const failure = explainFailure(error, connection, key);
          const cause = await causeOf(failure, call.signal);
          if (call.signal.aborted || isEndless(cause)) throw new ProblemError(cause);

          const isAdjusted = adjustTo(cause, request, wire);
          const backOff = isAdjusted ? undefined : waitAfter(cause, waits, { ...patience, askedMs: retryAfter(error) });
          if (backOff !== undefined) waits += 1;
          else if (!isAdjusted) guesses.push(guessOrGiveUp(cause, request, wire));

          const waitMs = backOff ?? 0;
          // The advice about CORS is long, and is given once, at the end.
          const said = cause.code === "model_unreachable_from_page" ? failure : cause;
          call.onRetry({ attempt: tries, waitMs, problem: said });
          await wait(waitMs, call.signal);
        }
      }
    },
  };
}

function guessOrGiveUp(cause: Problem, request: ModelRequest, wire: Wire): string {
  const guess = mayBeAboutForm(cause) && lastResortFor(request, wire);
  if (guess) return guess;

  throw new ProblemError(cause);
}

/** LM Studio and vLLM can hold a model's reasoning to the schema, and then end the reply with no text. */
function isSilenced(reader: ReplyReader, request: ModelRequest, wire: Wire): boolean {
  const { content, calls } = reader.message();
  const isEmpty = reader.ending?.kind === "complete" && !content.trim() && calls.length === 0;

  return isEmpty && [NO_SCHEMA, NO_SCHEMA_WITH_TOOLS].some(({ name }) => name === lastResortFor(request, wire));
}
