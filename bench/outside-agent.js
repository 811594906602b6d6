// The agent that every server gets. It streams, sends its whole history each turn, and checks each reply.

import { deepStrictEqual, strictEqual } from "node:assert";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { TURN } from "../src/core/purpose";
import { protocolOf } from "../src/protocols/list";

export const QUESTION = "Where is my order?";

const SYSTEM =
  "You help the customers of a shop. Look an order up before you speak of it, and keep your answers short.";
const ANSWER = "Your order left the warehouse on Monday, and the carrier expects to deliver it on Thursday morning.";
const KEY = "sk-bench-0123456789abcdef0123456789abcdef";

const parameters = { type: "object", properties: { order: { type: "number" } }, required: ["order"] };
const TOOLS = ["find_order", "track_parcel", "refund_order"].map((name) => ({
  name,
  description: "Takes the number of an order, and answers in JSON.",
  parameters,
}));

let customers = 0;

/** Each turn calls a tool, but for the last, which answers. */
export function scriptOf(turns) {
  const call = (order) => ({ calls: [{ id: `call_${order}`, tool: "find_order", args: { order } }] });
  return [...Array.from({ length: turns - 1 }, (_, order) => call(order)), { say: ANSWER }];
}

/** Each conversation is another customer's, so that no request is sent twice. */
export function opening(earlierTurns = 0) {
  const customer = ++customers;
  const earlier = Array.from({ length: earlierTurns / 2 }, (_, order) => {
    const call = { id: `call_${customer}_${order}`, name: "track_parcel", arguments: JSON.stringify({ order }) };

    return [
      { role: "user", content: `I am customer ${customer}. Has the parcel for order ${order} been sent?` },
      { role: "assistant", content: "", calls: [call] },
      resultOf(call, customer),
      { role: "assistant", content: `Order ${order} of customer ${customer} is on its way to you.`, calls: [] },
    ];
  });

  const question = { role: "user", content: `I am customer ${customer}. ${QUESTION}` };
  return { customer, messages: [{ role: "system", content: SYSTEM }, ...earlier.flat(), question] };
}

/** `send` takes the messages so far and the number of the turn, and resolves to the reply. */
export async function converse(script, { customer, messages }, send) {
  for (const [turn, { say = "", calls = [] }] of script.entries()) {
    const { content, calls: made } = await send(messages, turn);
    const wanted = calls.map(({ id, tool, args }) => ({ id, name: tool, arguments: JSON.stringify(args) }));
    deepStrictEqual({ content, calls: made }, { content: say, calls: wanted });

    messages.push({ role: "assistant", content, calls: made }, ...made.map((call) => resultOf(call, customer)));
  }
}

/** The times begin once the request has been written, and the first token is a word or the name of a tool. */
export async function ask({ url }, api, messages) {
  const { path, client } = protocolOf({ api });
  const wire = { api, model: "gpt-4o", baseUrl: url };
  const sources = messages.map((message) => ({ key: "", kind: "input", priority: 0, tokens: 0, message }));
  const body = JSON.stringify(client.writeRequest({ ...TURN, expects: "calls", sources, tools: TOOLS }, wire));

  const began = performance.now();
  const reader = client.readReply(wire);
  let firstTokenMs;

  for await (const event of eventsFrom(url + path, body)) {
    reader.add(event);
    if (!firstTokenMs && hasToken(reader.message())) firstTokenMs = performance.now() - began;
  }

  strictEqual(reader.ending?.kind, "complete");
  return { ...reader.message(), firstTokenMs, wholeMs: performance.now() - began, bytes: body.length };
}

function hasToken({ content, calls }) {
  return content !== "" || calls.length > 0;
}

/** `fetch` would cost more than the servers do, and blur their times. */
async function* eventsFrom(url, body) {
  const headers = { "content-type": "application/json", authorization: `Bearer ${KEY}` };
  const [response] = await once(request(url, { method: "POST", headers }).end(body), "response");
  if (response.statusCode !== 200) throw new Error(await text(response));

  let unread = "";
  for await (const chunk of response.setEncoding("utf8")) {
    const lines = (unread + chunk).split("\n");
    unread = lines.pop();
    for (const line of lines) if (line.startsWith("data: {")) yield JSON.parse(line.slice("data: ".length));
  }
}

function resultOf({ id, name, arguments: written }, customer) {
  const items = ["A kettle of brushed steel", "Two cups with saucers", "A tin of green tea"];
  const order = { ...JSON.parse(written), customer, status: "sent", carrier: "Parcel Post", due: "Thursday", items };

  return { role: "tool", content: JSON.stringify(order), callId: id, name, isError: false };
}
