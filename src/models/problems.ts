// Why a model did not answer, and what to do about it.

import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  script_exhausted: "The script has no more replies: the loop asked for entry {number} of {part}.",
  rules_unmet:
    "No rule fits this request, and the script has no more replies: the loop asked for entry {number} of {part}.",
  scripted_error: "{reason}",

  model_bad_url: '"{url}" is not a server address. It should look like http://localhost:11434/v1.',
  model_bad_key_text: "The API key holds a character that cannot be sent. Copy it again, without spaces or quotes.",
  model_unreachable: "{origin} cannot be reached. Check that the server is running and that the address is right.",
  model_redirected:
    "{url} redirects elsewhere. That is not followed, since the key would go too. Use the address that it leads to.",
  model_web_page:
    "{url} answered with a web page ({status}), not as a model server does. Use the address of its API, which usually ends in /v1. The page says: {reason}",
  model_cors:
    "{origin} is running, but does not accept requests from this page (CORS). If the address redirects, as from http to https, use the one that it leads to. A wrong path or key can look the same. Otherwise allow the page on the server, for example with:\n{fix}",
  model_unreachable_from_page:
    "{origin} cannot be reached. Check that the server is running and that the address is right, down to http or https. If both are so, it may be refusing this page (CORS). Allow the page, for example with:\n{fix}",
  model_answer_lost:
    "{origin} is running, but its answer did not reach this page. The connection may have dropped. Some servers also refuse a wrong API key in a way that a page cannot read.",
  model_needs_key: "The server wants an API key, and none was sent ({status}): {reason}",
  model_bad_key: "The server refused the API key ({status}): {reason}",
  model_unknown: 'The server does not know the model "{model}": {reason}',
  model_no_endpoint:
    "{url} was not found (404). Check that the address ends in /v1, and that the server has this API. It says: {reason}",
  model_no_tools:
    "This model or server does not take tools: {reason} Choose another model, or the ReAct loop, which needs none.",
  model_overflow:
    "The request is larger than the model's context window: {reason} Lower the context budget, or start the server with a larger window.",
  model_refused: "The server refused the request ({status}): {reason}",
  model_busy: "The server could not answer ({status}): {reason}",
  model_stream_error: "The server reported an error in mid-reply: {reason}",
  model_stream_cut: "The reply ended before it was finished.",
  model_idle: "The server sent nothing for {seconds} seconds.",
  model_stalled:
    "The server kept the connection open for {seconds} seconds and added nothing to its reply, so the reply was stopped. If the model needs longer, raise the longest silence.",
  model_reply_too_large:
    "The reply grew beyond {megabytes} MB, so it was stopped. The model may be repeating itself: set a token limit.",
  model_stream_too_long:
    "The server sent more than {megabytes} MB for one reply, so it was stopped. Check the server, or set a token limit.",
  model_too_many_parts:
    "The reply has more than {count} tool calls or other parts, so it was stopped. The model may be repeating itself: set a token limit.",
  model_filtered: "The server's content filter stopped the reply: {reason}",
  model_declined: "The model declined to answer: {reason}",
  model_paused: "The server paused its reply {count} times, and still had not finished.",
  model_schema_unanswered: "The server was given a schema for the reply, and sent no text.",
  model_input_cut:
    "The server counted {counted} input tokens, where about {estimated} were sent. It may have cut the input: raise its context window.",
  model_odd_ending:
    'The server ended this reply with the reason "{reason}", so some of its text, or a tool call, may be missing.',
  model_ignored_tools:
    "The model answered, but did not call the tool that it was asked to. It may work better under ReAct.",
});
