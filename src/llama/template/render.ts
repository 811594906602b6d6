// Makes the one text that a model reads from a request, with the variables that a model's server gives a template.

import { asObject, asObjects, asText, parseJson, type JsonObject } from "../../core/json";
import type { ChatTemplate } from "./chat-template";
import { renderJinja } from "./jinja";
import { markText, type MarkedText } from "./marks";

/** `body` is that of a Chat Completions request. */
export function renderRequest(template: ChatTemplate, body: JsonObject): MarkedText {
  const { source, bos, eos, addsBos, specialTokens } = template;
  const messages = asObjects(body.messages).map(templateMessage);

  function render(offer: JsonObject): string {
    const tokens = { bos_token: bos, eos_token: eos };
    const options = asObject(body.chat_template_kwargs);
    const text = renderJinja(source, { ...options, ...tokens, ...offer, messages, add_generation_prompt: true });

    return addsBos && !text.startsWith(bos) ? bos + text : text;
  }

  const { tools } = body;
  if (!tools) return markText(render({}), { messages, specialTokens });

  return markText(render({ tools }), { messages, specialTokens, withoutTools: attempt(() => render({})) });
}

/** Templates expect text where the wire has null, and a call's arguments as an object. */
function templateMessage({ content, tool_calls: calls, ...rest }: JsonObject): JsonObject {
  return { ...rest, content: asText(content), ...(calls && { tool_calls: asObjects(calls).map(templateCall) }) };
}

function templateCall(call: JsonObject): JsonObject {
  const called = asObject(call.function);
  const parsed = parseJson(asText(called.arguments));

  return parsed.ok ? { ...call, function: { ...called, arguments: parsed.value } } : call;
}

/** A template that is only for tools may fail without them. */
function attempt(render: () => string): string | undefined {
  try {
    return render();
  } catch {
    return undefined;
  }
}
