// What a user's own loop can do wrong with the names that it is given.

import { defineProblems } from "../../core/problem";

export const problem = defineProblems({
  own_no_answer:
    "The loop returned no answer. Every way out of it must return a text, such as reply.content. An await may be missing.",
  own_no_messages: "model needs an object whose messages are a list that is not empty.",
  own_unknown_field:
    "model takes messages, tools, stop and response_format, but not {name}. The connection sets the model and its sampling.",
  own_bad_role: "Message {number} needs a role: system, user, assistant or tool.",
  own_bad_content: "The content of message {number} is not text. An object needs JSON.stringify.",
  own_no_call_id: "Message {number} is a tool's result, so it needs the tool_call_id of its call.",
  own_bad_calls:
    "Each of the tool_calls of message {number} needs an id, and a function with a name and arguments as text.",
  own_bad_tools: "tools must be tools.list, or a list of the same shape.",
  own_bad_stop: "stop must be a text, or a list of texts.",
  own_bad_format: "response_format must hold a JSON Schema, under json_schema.schema.",
  own_bad_tool_call: "tools.call takes one of a reply's tool_calls, or a tool's name and its arguments.",
  own_too_deep: "The value is nested more than {limit} levels deep.",
  own_only_polls:
    "The loop keeps asking for the next message and does nothing else. Return an answer to wait for the user.",

  // Warnings.
  own_not_awaited: "The loop returned without waiting for a call, so the call was never made. An await may be missing.",
  own_call_without_result: "The call {id} is not followed by its result. Most servers refuse such a request.",
  own_result_without_call: "The result for {id} does not follow its call. Most servers refuse such a request.",
  own_system_unsent: "No request held the system prompt, so it had no effect. Send `system` in a message.",
  own_format_unsent: "No request held the output schema. Pass `format` to model, as its response_format.",
  own_change_unused: "The new {field} is not in this request, because the request does not hold the old one whole.",
  own_bad_plan: "The plan was not drawn. plan takes a list of steps, each with an id and a title. {reason}",
});
