// Reads what the user's code passed to `model`, which has the shape of a Chat Completions request.
// Whatever could not be sent as it was written is refused, and never guessed at.

import { asNumber, asObject, asText, isObject, type Json, type JsonObject } from "../../core/json";
import type { Message, ToolCall, ToolSpec } from "../../core/messages";
import { ProblemError } from "../../core/problem";
import type { ProgramCall } from "../../core/program";
import { argumentsIn, Misuse, shallow } from "./misuse";
import { problem } from "./problems";

export interface Question {
  call: ProgramCall;
  messages: Message[];
  /** "given" is the run's own list, which a change of settings may since have replaced. */
  tools: readonly ToolSpec[] | "given";
  stop?: string[];
  schema?: JsonObject;
}

/** `givenLists` are the values that `tools.list` has had, as JSON. `previous` are the last request's messages. */
export function readQuestion(call: ProgramCall, givenLists: ReadonlySet<string>, previous: Message[]): Question {
  const [request, ...places] = argumentsIn(call);
  const [opening = 0, start = 0, end = 0] = places.map(asNumber);
  const kept = previous.slice(0, opening).concat(previous.slice(start, end));
  const { messages, tools, stop, response_format: format, ...others } = asObject(request);
  const [unknown] = Object.keys(others);

  if (!Array.isArray(messages) || kept.length + messages.length === 0)
    throw new Misuse(call, problem("own_no_messages"));
  if (unknown) throw new Misuse(call, problem("own_unknown_field", { name: unknown }));
  shallow(call, [tools, format]);

  try {
    return {
      call,
      messages: kept.concat(messages.map((message, index) => readMessage(asObject(message), kept.length + index + 1))),
      tools: givenLists.has(JSON.stringify(tools)) ? "given" : readTools(tools ?? []),
      stop: stop == null ? undefined : readStop(stop),
      schema: format == null ? undefined : readSchema(format),
    };
  } catch (error) {
    throw error instanceof ProblemError ? new Misuse(call, error.problem) : error;
  }
}

/** Nothing if it is not a call as a reply gives it. */
export function readCall(value: Json | undefined): ToolCall | undefined {
  const { id, function: named } = asObject(value);
  const { name, arguments: written } = asObject(named);
  const isWhole = typeof id === "string" && typeof name === "string" && typeof written === "string";

  return isWhole ? { id, name, arguments: written } : undefined;
}

function readMessage(message: JsonObject, number: number): Message {
  const { role, tool_call_id: callId } = message;

  switch (role) {
    case "system":
    case "developer":
      return { role: "system", content: readContent(message.content, number) };
    case "user":
      return { role, content: readContent(message.content, number) };
    case "assistant":
      return {
        role,
        content: readContent(message.content ?? "", number),
        calls: readCalls(message.tool_calls, number),
      };
    case "tool":
      if (typeof callId !== "string") throw new ProblemError(problem("own_no_call_id", { number }));
      return { role, content: readContent(message.content, number), callId, name: "", isError: false };
    default:
      throw new ProblemError(problem("own_bad_role", { number }));
  }
}

function readContent(content: Json | undefined, number: number): string {
  if (typeof content === "string") return content;

  const isText = (part: Json): boolean => isObject(part) && part.type === "text" && typeof part.text === "string";
  if (!Array.isArray(content) || !content.every(isText)) throw new ProblemError(problem("own_bad_content", { number }));

  return content.map((part) => asText(asObject(part).text)).join("\n");
}

function readCalls(written: Json | undefined, number: number): ToolCall[] {
  const calls = Array.isArray(written) ? written.map(readCall) : written == null ? [] : [undefined];
  if (calls.includes(undefined)) throw new ProblemError(problem("own_bad_calls", { number }));

  return calls as ToolCall[];
}

function readTools(tools: Json): ToolSpec[] {
  return (Array.isArray(tools) ? tools : [null]).map((tool) => {
    const { name, description, parameters = { type: "object", properties: {} } } = asObject(asObject(tool).function);
    if (typeof name !== "string" || !isObject(parameters)) throw new ProblemError(problem("own_bad_tools"));

    return { name, description: asText(description), parameters };
  });
}

function readStop(stop: Json): string[] {
  const texts = Array.isArray(stop) ? stop : [stop];
  if (!texts.every((text) => typeof text === "string")) throw new ProblemError(problem("own_bad_stop"));

  return texts;
}

function readSchema(format: Json): JsonObject {
  const { schema } = asObject(asObject(format).json_schema);
  if (!isObject(schema)) throw new ProblemError(problem("own_bad_format"));

  return schema;
}
