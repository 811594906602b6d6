// A model that llama.cpp runs in the browser. It speaks Chat Completions, as it does behind its own server.

import type { BrowserModel } from "../../core/browser-model";
import { PRESETS, type Connection } from "../../core/connection";
import { asNumber, asObject, type JsonObject } from "../../core/json";
import type { Model, ModelCall, Reply } from "../../core/model";
import { ProblemError, problemOf } from "../../core/problem";
import type { ModelRequest } from "../../core/request";
import { protocolOf } from "../../protocols/list";
import type { Wire } from "../../protocols/wire";
import { Drafts } from "../draft";
import { cureFor, wireFor } from "../live/wire";
import { problem } from "../problems";
import { withUniqueIds } from "../unique-ids";
import { estimateUsage } from "../usage";
import type { Llama } from "./llama";

export function browserModel(model: BrowserModel, llama: Llama): Model {
  const connection = connectionLike(model);
  const learned = new Set<string>();
  const usedIds = new Set<string>();

  async function attempt(request: ModelRequest, wire: Wire, call: ModelCall): Promise<Reply> {
    const { client } = protocolOf(wire);
    const reader = client.readReply(wire);
    const drafts = new Drafts(reader, call.onDraft);
    let timings: JsonObject = {};

    function onChunk(chunk: JsonObject): void {
      reader.add(chunk);
      if (chunk.timings) timings = asObject(chunk.timings);

      drafts.update();
    }

    call.onWire(wire as unknown as JsonObject);
    const generation = { body: client.writeRequest(request, wire), signal: call.signal, onChunk };
    await drafts.during(llama.generate(model, generation), call.signal);
    if (!reader.ending) throw new ProblemError(problem("model_stream_cut"));

    const message = withUniqueIds(reader.message(), request, usedIds);
    return {
      message,
      truncated: reader.ending.kind === "truncated",
      usage: reader.usage ?? estimateUsage(request, message),
      origin: "browser",
      model: model.name,
      tokensPerSecond: asNumber(timings.predicted_per_second),
    };
  }

  return {
    async complete(request, call) {
      for (let tries = 1; ; tries += 1) {
        const wire = wireFor(connection, learned);

        try {
          return await attempt(request, wire, call);
        } catch (error) {
          // Some chat templates want a history in a stricter form, and say so.
          const cause = problemOf(error);
          const cure = cureFor(String(cause.params.reason ?? ""), request, wire);
          if (!cure || call.signal.aborted) throw error;

          learned.add(cure);
          call.onRetry({ attempt: tries, waitMs: 0, problem: cause });
        }
      }
    },
  };
}

/** Nothing is sent to the address. It is where "Copy as curl" would put the same request to the same model. */
function connectionLike({ name, temperature, maxTokens, seed, reasoningEffort = "none" }: BrowserModel): Connection {
  // A small model may think for minutes on a processor, so it does only when it is asked to.
  const extraBody = { chat_template_kwargs: { enable_thinking: reasoningEffort !== "none" } };
  return { baseUrl: PRESETS.llamacpp.baseUrl, api: "chat", model: name, temperature, maxTokens, seed, extraBody };
}
