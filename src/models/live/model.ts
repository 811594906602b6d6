// A model behind an OpenAI-compatible server, with retries and continued responses.

import type { Connection } from "../../core/connection";
import type { JsonObject } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import type { Model, ModelCall, Reply } from "../../core/model";
import { ProblemError, type Problem } from "../../core/problem";
import { estimateRequest, type ModelRequest } from "../../core/request";
import { publicAddress } from "../../core/server-address";
import { threadOf } from "../../journal/request-log";
import { problem } from "../problems";
import { estimateUsage } from "../usage";
import { wait } from "../wait";
import { createClient } from "./client";
import { exchange } from "./exchange";
import { explainFailure, isTransient, retryAfter } from "./failures";
import { explainSilence, type Page } from "./reach";
import { chains, continuation, type Link } from "./responses-body";
import type { Accumulator, Wire } from "./wire";

const RETRIES = 4;
const FIRST_WAIT_MS = 500;
/** Estimates are rough, so only a count far below one suggests that input was cut. */
const SUSPICIOUS = { share: 0.6, tokens: 500 };

interface LiveOptions {
  retries?: number;
  firstWaitMs?: number;
  page?: Page;
}

export function liveModel(
  connection: Connection,
  key?: string,
  { retries = RETRIES, firstWaitMs = FIRST_WAIT_MS, page }: LiveOptions = {},
): Model {
  const links = new Map<string, Link>();
  const usedIds = new Set<string>();
  let mayChain = chains(connection);
  let hasAnswered = false;

  async function attempt(request: ModelRequest, call: ModelCall): Promise<Reply> {
    const client = createClient(connection, key);
    const thread = threadOf(call.lane, request);
    const continues = mayChain ? continuation(request, links.get(thread)) : undefined;
    const wire: Wire = { ...connection, baseUrl: publicAddress(connection.baseUrl), continues };
    call.onWire(wire as unknown as JsonObject);

    try {
      const stream = await exchange(client, request, wire, call);
      hasAnswered = true;

      const message = withUniqueIds(stream.message(), request, usedIds);
      if (stream.responseId)
        links.set(thread, { responseId: stream.responseId, sources: request.sources, reply: message });

      return replyOf(stream, message, request, wire);
    } catch (error) {
      if (!wire.continues || call.signal.aborted || isTransient(explainFailure(error, connection))) throw error;

      mayChain = false;
      return attempt(request, call);
    }
  }

  async function causeOf(failure: Problem, signal: AbortSignal): Promise<Problem> {
    // A server that has answered this page does not refuse it, whatever a proxy in front of it does while it restarts.
    const isUnexplained = failure.code === "model_unreachable" && !hasAnswered && !signal.aborted;
    return page && isUnexplained ? explainSilence({ connection, key, page, signal }) : failure;
  }

  return {
    async complete(request, call) {
      for (let failures = 1; ; failures += 1) {
        try {
          return await attempt(request, call);
        } catch (error) {
          const failure = explainFailure(error, connection, key);
          const cause = await causeOf(failure, call.signal);
          if (call.signal.aborted || !isTransient(cause) || failures > retries) throw new ProblemError(cause);

          const waitMs = retryAfter(error) ?? firstWaitMs * 2 ** (failures - 1);
          // The advice about CORS is long, and is given once, at the end.
          const said = cause.code === "model_unreachable_from_page" ? failure : cause;
          call.onRetry({ attempt: failures, waitMs, problem: said });
          await wait(waitMs, call.signal);
        }
      }
    },
  };
}

/** Results and evidence are matched by id, and servers leave ids out or repeat them. */
function withUniqueIds(message: AssistantMessage, { sources }: ModelRequest, used: Set<string>): AssistantMessage {
  for (const source of sources) if (source.message.role === "tool") used.add(source.message.callId);

  const calls = message.calls.map((call) => {
    let { id } = call;
    for (let count = used.size + 1; !id || used.has(id); count += 1) id = `call_${count}`;

    used.add(id);
    return { ...call, id };
  });

  return { ...message, calls };
}

function replyOf({ usage, ending }: Accumulator, message: AssistantMessage, request: ModelRequest, wire: Wire): Reply {
  const estimated = estimateRequest(request);
  const counted = usage?.input || estimated;
  const looksCut = counted < estimated * SUSPICIOUS.share && estimated - counted > SUSPICIOUS.tokens;

  // llama.cpp's Responses API calls a reply complete even when it stopped at the limit.
  const atLimit = wire.api === "responses" && (usage?.output ?? 0) >= (wire.maxTokens ?? Infinity);

  return {
    message,
    truncated: ending === "truncated" || atLimit,
    usage: usage?.input ? usage : estimateUsage(request, message),
    origin: "live",
    model: wire.model,
    ...(looksCut && { warnings: [problem("model_input_cut", { counted, estimated })] }),
  };
}
