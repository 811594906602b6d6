// Reads the body of a request, in any protocol, as what the agent asks of the model.

import { asObject, asObjects, asText, type Json, type JsonObject } from "../../core/json";
import type { Message } from "../../core/messages";
import { withoutCredentials } from "../../formats/credentials";
import type { Entry } from "../../protocols/conversation";
import { protocolOf } from "../../protocols/list";
import { asksForReact } from "../../react-text/asks";
import type { AgentRequest } from "../exchange";

const CONVERSATION = ["messages", "input", "system", "instructions", "tools", "functions"];
/** They say how a reply travels, who asks or what a server keeps. None changes the reply. */
const BOOKKEEPING = [
  "stream",
  "stream_options",
  "store",
  "previous_response_id",
  "conversation",
  "thread",
  "diagnostics",
  "metadata",
  "user",
  "safety_identifier",
  "prompt_cache_key",
];
const NO_SETTING = ["model", ...CONVERSATION, ...BOOKKEEPING];
const TOOL_SPEC = ["function", "name", "description", "parameters", "input_schema", "cache_control"];

/** `earlier` is the history that a server remembers for it, which follows its own first `unkept` messages. */
export function readRequest(api: string, body: JsonObject, earlier: Message[] = [], unkept = 0): AgentRequest {
  const said = Object.fromEntries(Object.entries(body).filter(([name]) => CONVERSATION.includes(name)));
  const { entries, tools = [] } = protocolOf({ api }).read(said);
  const own = messagesOf(entries, earlier);
  const messages = own.slice(0, unkept).concat(earlier, own.slice(unkept));

  return {
    api,
    model: asText(body.model),
    messages,
    tools,
    settings: fieldsBeyond(NO_SETTING, body) ?? {},
    toolOptions: toolOptionsOf(body),
    isReact: tools.length === 0 && asksForReact(messages),
  };
}

function messagesOf(entries: Entry[], earlier: Message[]): Message[] {
  const names = new Map<string, string>();
  const messages: Message[] = [];
  const noteCalls = (message: Message): void => {
    if (message.role === "assistant") for (const { id, name } of message.calls) names.set(id, name);
  };

  earlier.forEach(noteCalls);
  for (const entry of entries) {
    const message = messageOf(entry, names);
    if (!message) continue;

    noteCalls(message);
    messages.push(message);
  }

  return messages;
}

/** `names` has the tool of each call so far, by its id. */
function messageOf(entry: Entry, names: Map<string, string>): Message | undefined {
  const content = entry.text;

  switch (entry.kind) {
    case "system":
    case "user":
      return { role: entry.kind, content };
    case "reply":
      return { role: "assistant", content, calls: entry.calls };
    case "result": {
      const { id: callId = "", name = "", isError = false } = entry;
      return { role: "tool", content, callId, name: names.get(callId) ?? name, isError };
    }
    case "extra":
      // What has no role here still reaches the model, so it is shown and compared. A message's other fields are not.
      return entry.unread === undefined ? undefined : { role: "system", content };
  }
}

function toolOptionsOf({ tools }: JsonObject): JsonObject {
  const options = new Map<string, JsonObject>();

  for (const entry of asObjects(tools)) {
    // Node 20 takes many times as long to spread two objects into one.
    const tool: JsonObject = Object.assign(Object.create(null) as JsonObject, entry, asObject(entry.function));
    if (tool.type === "function") tool.type = null;

    // A server's own tools have no names, and there may be several of one type.
    const fields = fieldsBeyond(TOOL_SPEC, tool);
    const name = asText(tool.name ?? tool.type);
    if (fields) options.set(options.has(name) ? `${name} ${options.size + 1}` : name, fields);
  }

  return Object.fromEntries(options);
}

/** Nothing if there are none. */
function fieldsBeyond(known: string[], value: JsonObject): JsonObject | undefined {
  const others = Object.keys(value).filter((name) => value[name] !== null && !known.includes(name));
  if (others.length === 0) return undefined;

  return asObject(withoutCredentials(Object.fromEntries(others.map((name) => [name, value[name] as Json]))));
}
