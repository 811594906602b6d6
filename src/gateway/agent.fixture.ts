// Gateways on loopback, and a small agent that speaks each protocol through its maker's SDK.

import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { expect, onTestFinished } from "vitest";
import { listen } from "../cli/listen";
import { readRunFile, writeRunFile } from "../formats/run-file";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { RunView } from "../views/run-view";
import { recordingOf } from "./answers/recording";
import { ReplayAnswerer } from "./answers/replay";
import { ScriptAnswerer } from "./answers/script";
import { Gateway } from "./gateway";

export const KEY = "sk-of-the-agent-0123456789";
export const call = (tool, args = {}) => ({ calls: [{ tool, args }] });
export const user = (content) => ({ role: "user", content });
export const system = (content) => ({ role: "system", content });
export const assistant = (content) => ({ role: "assistant", content });
export const toolNamed = (name) => ({ type: "function", function: { name, parameters: { type: "object" } } });

export const ORDERS = { script: [call("get_order", { id: "B2" }), call("refund", { id: "B2" }), { say: "Refunded." }] };

export async function gateway(options) {
  let events = [];
  const bodies = [];
  const save = async (journal) => void (events = journal);
  const started = new Gateway({ save, onRequest: (body) => bodies.push(body), ...options });

  const origin = await listen(started.server, 0);
  onTestFinished(() => started.close());

  const checks = () => started.judge({ sandbox, code: sandbox });
  const post = (path, body, init = {}) =>
    fetch(started.url + path, { method: "POST", body: JSON.stringify(body), ...init });

  return {
    origin,
    bodies,
    checks,
    post,
    url: started.url,
    secret: started.secret,
    close: () => started.close(),
    faults: async () => (await checks()).flatMap(({ problem }) => problem?.message ?? []),
    chat: async (messages, rest = {}) => {
      const body = await (await post("/chat/completions", { model: "m", messages, ...rest })).json();
      return body.choices?.[0].message ?? body.error;
    },
    /** Read back from its file, so that every test also shows that the journal is a valid one. */
    view: () => new RunView(readRunFile(writeRunFile({ title: "", events })).events),
  };
}

export const scripted = (scenario, options = {}) =>
  gateway({ answerer: new ScriptAnswerer({ task: "Unused.", ...scenario }), ...options });

export const replaying = ({ events }, { ignore = [], ...options } = {}) =>
  gateway({
    answerer: new ReplayAnswerer(recordingOf(events), { ignore, goesLive: "upstream" in options }),
    ...options,
  });

/** The run of `agent` against a script, through a recorder. */
export async function recorded(agent, scenario = ORDERS) {
  const recorder = await gateway({ upstream: (await scripted(scenario)).url });
  await agent(recorder);
  await recorder.close();

  return recorder.view();
}

function sdkOptions({ origin }, maxRetries) {
  const toLoopback = (url, init) => {
    expect(new URL(url).origin).toBe(origin);
    return fetch(url, init);
  };
  return { apiKey: KEY, maxRetries, fetch: toLoopback };
}

const SCHEMA = { type: "object", properties: { id: { type: "string" } } };

/** Each gives a function that takes the latest results and asks for the next reply. */
const SPEAKERS = {
  chat(server, { prompt, task, names, stream, keep, retries }) {
    const { chat } = new OpenAI({ baseURL: server.url, ...sdkOptions(server, retries) });
    const tools = names.map((name) => ({ type: "function", function: { name, parameters: SCHEMA } }));
    const turns = [];

    return async (results) => {
      turns.at(-1)?.push(...results.map(({ id, text }) => ({ role: "tool", tool_call_id: id, content: text })));
      const body = { model: "m", tools, messages: [system(prompt), user(task), ...turns.slice(-keep).flat()] };
      const { choices } = await (stream
        ? chat.completions.stream(body).finalChatCompletion()
        : chat.completions.create(body));

      const [{ message }] = choices;
      turns.push([message]);
      return { text: message.content, calls: message.tool_calls?.map(({ id, function: { name } }) => ({ id, name })) };
    };
  },

  responses(server, { prompt, task, names, stream, keep, retries, memory }) {
    const { responses } = new OpenAI({ baseURL: server.url, ...sdkOptions(server, retries) });
    const tools = names.map((name) => ({ type: "function", name, parameters: SCHEMA, strict: false }));
    const turns = [];
    let previous;

    return async (results) => {
      const outputs = results.map(({ id, text }) => ({ type: "function_call_output", call_id: id, output: text }));
      turns.at(-1)?.push(...outputs);

      const history =
        memory === "previous" && previous
          ? { previous_response_id: previous, input: outputs }
          : { input: [user(task), ...turns.slice(-keep).flat()] };
      const body = { model: "m", instructions: prompt, tools, ...history };
      const { id, output } = await (stream ? responses.stream(body).finalResponse() : responses.create(body));

      previous = id;
      turns.push(memory === "items" ? output.map((item) => ({ type: "item_reference", id: item.id })) : [...output]);
      const calls = output.flatMap(({ call_id: callId, name }) => (callId ? { id: callId, name } : []));
      return { text: output.at(-1).content?.[0].text, calls };
    };
  },

  anthropic(server, { prompt, task, names, stream, keep, retries, memory }) {
    const { messages } = new Anthropic({ baseURL: server.origin, authToken: null, ...sdkOptions(server, retries) });
    const tools = names.map((name) => ({ name, input_schema: SCHEMA }));
    const turns = [];
    let previous;

    return async (results) => {
      const outputs = user(results.map(({ id, text }) => ({ type: "tool_result", tool_use_id: id, content: text })));
      turns.at(-1)?.push(outputs);

      const opening = { system: prompt, tools, ...(memory && { thread: { type: "create" } }) };
      const history =
        memory && previous
          ? { thread: { type: "continue", previous_message_id: previous }, messages: [outputs] }
          : { ...opening, messages: [user(task), ...turns.slice(-keep).flat()] };
      const body = { model: "m", max_tokens: 99, ...history };
      const { id, content } = await (stream ? messages.stream(body).finalMessage() : messages.create(body));

      previous = id;
      turns.push([assistant(content)]);
      return { text: content.at(-1).text, calls: content.filter(({ type }) => type === "tool_use") };
    };
  },
};

/** Every way in which an agent may hold its conversation. */
export const MANNERS = [
  ...Object.keys(SPEAKERS).flatMap((api) => [{ api }, { api, stream: true }, { api, keep: 1 }]),
  { api: "anthropic", memory: "thread" },
  { api: "responses", memory: "previous" },
  { api: "responses", memory: "items", stream: true },
  { api: "responses", memory: "items", keep: 1 },
];

/** Resolves to its answer, and the tools that it ran. `keep` is how many turns of history it sends. */
export async function runAgent(
  server,
  { api = "chat", tools = { get_order: "lost", refund: "refunded" }, ...options } = {},
) {
  const defaults = { prompt: "You handle orders.", task: "Where is B2?", keep: Infinity, retries: 0 };
  const ask = SPEAKERS[api](server, { ...defaults, names: Object.keys(tools), ...options });
  const ran = [];

  for (let results = []; ;) {
    const { text, calls = [] } = await ask(results);
    if (calls.length === 0) return { answer: text, ran };

    ran.push(...calls.map(({ name }) => name));
    results = calls.map(({ id, name }) => ({ id, text: tools[name] ?? "No such tool." }));
  }
}
