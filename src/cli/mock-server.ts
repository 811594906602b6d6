// A strict model server that speaks every protocol, and whose replies come from a function.

import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { asObject, asText, parseJson, type JsonObject } from "../core/json";
import { problemOf } from "../core/problem";
import { estimateMessage, estimateTokens } from "../core/tokens";
import { NO_HISTORY, readHistory, type History } from "../models/mock/history";
import type { Conversation } from "../protocols/conversation";
import { PROTOCOLS } from "../protocols/list";
import { openAiError } from "../protocols/openai";
import type { Protocol, ServedReply } from "../protocols/protocol";

type Answer = Pick<ServedReply, "message" | "truncated">;
export type Responder = (body: JsonObject, replies: number, conversation: Conversation) => Answer | Promise<Answer>;

const MODEL = "scripted";
const REMEMBERED_RESPONSES = 10_000;

/** Has the fields of both OpenAI's list and Anthropic's. */
const MODELS = {
  object: "list",
  data: [{ id: MODEL, object: "model", type: "model", display_name: MODEL }],
  has_more: false,
};

export function createMockServer(respond: Responder): Server {
  const stored = new Map<string, History>();
  let count = 0;

  function remember(id: string, history: History): void {
    const [oldest = ""] = stored.set(id, history).keys();
    if (stored.size > REMEMBERED_RESPONSES) stored.delete(oldest);
  }

  /** Rejects with the reason for refusing the request. */
  async function replyTo(body: JsonObject, { read, server }: Protocol): Promise<ServedReply> {
    const fault = server.faultIn(body);
    if (fault) throw new Error(fault);

    const memory = server.memoryOf?.(body);
    const earlier = memory?.previous ? stored.get(memory.previous) : NO_HISTORY;
    if (!earlier) throw new Error("previous_response_id names no stored response.");

    const conversation = read(body);
    const { replies, orphan } = readHistory(conversation, earlier, server.resultsComeFirst);
    if (orphan !== undefined) throw new Error(`Call "${orphan}" and its output must both be sent.`);

    const { message, truncated } = await respond(body, replies, conversation);
    const id = `${server.idPrefix}_${++count}`;
    if (memory?.keeps) remember(id, { replies: replies + 1, open: message.calls.map((call) => call.id) });

    const usage = { input: estimateTokens(JSON.stringify(body)), output: estimateMessage(message) };
    return { id, model: asText(body.model) || MODEL, message, truncated, usage };
  }

  async function answer(protocol: Protocol, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const parsed = parseJson(await text(request));
    if (!parsed.ok) throw new Error(parsed.reason);

    const body = asObject(parsed.value);
    const reply = await replyTo(body, protocol);
    if (!body.stream) return sendJson(response, 200, protocol.server.writeReply(reply));

    const events = protocol.server.writeStream(reply);
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of events) response.write(event);
    response.end();
  }

  return createServer((request, response) => {
    response.setHeader("access-control-allow-origin", "*");
    response.setHeader("access-control-allow-headers", request.headers["access-control-request-headers"] ?? "*");
    if (request.method === "OPTIONS") return void response.writeHead(204).end();

    const route = `${request.method} ${request.url?.split("?")[0]}`;
    if (route === "GET /v1/models") return sendJson(response, 200, MODELS);

    const protocol = [...PROTOCOLS.values()].find(({ path }) => route === `POST /v1${path}`);
    if (!protocol) return sendJson(response, 404, openAiError(404, `There is no ${route}.`));

    answer(protocol, request, response).catch((error: unknown) =>
      sendJson(response, 400, protocol.server.writeError(400, problemOf(error).message)),
    );
  });
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
