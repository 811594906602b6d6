// A strict OpenAI-compatible server, whose replies come from a function.

import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { asObject, asText, parseJson, type JsonObject } from "../core/json";
import type { AssistantMessage } from "../core/messages";
import { problemOf } from "../core/problem";
import { estimateMessage, estimateTokens } from "../core/tokens";
import { NO_HISTORY, readHistory, type History } from "../models/mock/history";
import { asChat, asResponse } from "../models/mock/replies";

type Answer = { message: AssistantMessage; truncated: boolean };
export type Responder = (body: JsonObject, replies: number) => Answer | Promise<Answer>;

const MODEL = "scripted";
const REMEMBERED_RESPONSES = 10_000;

export function createMockServer(respond: Responder): Server {
  const stored = new Map<string, History>();
  let count = 0;

  async function answer(body: JsonObject, isChat: boolean, response: ServerResponse): Promise<void> {
    if (!(isChat ? body.messages : body.input)) return refuse(response, 400, `Send ${isChat ? "messages" : "input"}.`);

    const earlier = body.previous_response_id ? stored.get(asText(body.previous_response_id)) : NO_HISTORY;
    if (!earlier) return refuse(response, 400, "previous_response_id names no stored response.");

    const history = readHistory(body, earlier);
    if (history.orphan !== undefined)
      return refuse(response, 400, `Call "${history.orphan}" and its output must both be sent.`);

    const { message, truncated } = await respond(body, history.replies);
    const id = `${isChat ? "chatcmpl" : "resp"}_${++count}`;
    if (!isChat && body.store !== false)
      stored.set(id, { replies: history.replies + 1, open: message.calls.map((call) => call.id) });
    stored.delete(`resp_${count - REMEMBERED_RESPONSES}`);

    const tokens = { input: estimateTokens(JSON.stringify(body)), output: estimateMessage(message) };
    const { whole, events } = (isChat ? asChat : asResponse)({
      id,
      model: asText(body.model) || MODEL,
      message,
      truncated,
      tokens,
    });
    if (!body.stream) return sendJson(response, 200, whole);

    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of events)
      response.write(`${"type" in event ? `event: ${asText(event.type)}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    response.end(isChat ? "data: [DONE]\n\n" : "");
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader("access-control-allow-origin", "*");
    response.setHeader("access-control-allow-headers", request.headers["access-control-request-headers"] ?? "*");
    if (request.method === "OPTIONS") return void response.writeHead(204).end();

    const path = `${request.method} ${request.url?.split("?")[0]}`;
    if (path === "GET /v1/models")
      return sendJson(response, 200, { object: "list", data: [{ id: MODEL, object: "model" }] });
    if (path !== "POST /v1/chat/completions" && path !== "POST /v1/responses")
      return refuse(response, 404, `There is no ${path}.`);

    const body = parseJson(await text(request));
    return body.ok
      ? answer(asObject(body.value), path.endsWith("completions"), response)
      : refuse(response, 400, body.reason);
  }

  return createServer((request, response) => {
    route(request, response).catch((error: unknown) => refuse(response, 400, problemOf(error).message));
  });
}

function refuse(response: ServerResponse, status: number, message: string): void {
  sendJson(response, status, { error: { message, type: "invalid_request_error" } });
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
