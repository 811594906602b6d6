// Makes the one text that a model reads from a request, with the variables that a model's server gives a template.

import { asObject, asObjects, asText, parseJson, type JsonObject } from "../../core/json";
import type { ChatTemplate } from "./chat-template";
import { renderJinja } from "./jinja";
import { markText, type MarkedText } from "./marks";

/** What the library writes where a template joins an object to a text. */
const JOINED_OBJECT = "[object Map]";

/** `body` is that of a Chat Completions request. */
export function renderRequest(template: ChatTemplate, body: JsonObject): MarkedText {
  const written = asObjects(body.messages).map((message) => ({ ...message, content: asText(message.content) }));
  const messages = written.map(withParsedArguments);
  const offer = body.tools && { tools: body.tools };
  const options = asObject(body.chat_template_kwargs);

  // Most templates want a call's arguments as an object, and a few as the text that the model wrote.
  function render(variables: JsonObject): string {
    const text = renderWith(template, { ...variables, messages });
    return text.includes(JOINED_OBJECT) ? renderWith(template, { ...variables, messages: written }) : text;
  }

  return markText(render({ ...options, ...asObject(offer) }), {
    messages,
    specialTokens: template.specialTokens,
    withoutTools: offer ? attempt(() => render(options)) : undefined,
  });
}

function renderWith({ source, bos, eos, addsBos }: ChatTemplate, variables: JsonObject): string {
  const text = renderJinja(source, { ...variables, bos_token: bos, eos_token: eos, add_generation_prompt: true });
  return addsBos && !text.startsWith(bos) ? bos + text : text;
}

function withParsedArguments(message: JsonObject): JsonObject {
  return message.tool_calls ? { ...message, tool_calls: asObjects(message.tool_calls).map(parsedCall) } : message;
}

function parsedCall(call: JsonObject): JsonObject {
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
