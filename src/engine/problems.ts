import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  cancelled: "The run was cancelled.",
  max_steps: "The run used all {limit} of its steps.",
  max_tool_calls: "Not run: the batch needs {needed} tool calls and the budget has {left} left.",
  lane_max_steps:
    "This plan step used up its share of the budget: {share} of the run's {limit} steps. Raise maxSteps to give it more.",
  lane_max_tool_calls:
    "Not run: the batch needs {needed} tool calls, and this plan step has {left} left of its share, which is {share} of the run's {limit}.",
  empty_reply: "The model's reply was empty.",
  truncated_call:
    "Not run: the reply was cut off at the token limit, so the call may be incomplete. Send a shorter one.",
  unknown_tool: 'There is no tool named "{name}". The tools are: {known}.',
  no_tools: 'There is no tool named "{name}", nor any other. Answer without tools.',
  unreadable_arguments: "The arguments are not a JSON object ({reason}). Call {name} again with valid JSON.",
  invalid_arguments: "The arguments do not fit the schema of {name}: {reasons} Correct them and call it again.",
  inexact_number:
    "Not run: the number {number} is too large to pass on exactly, and would have been changed. Send it as a string.",
  slow_schema:
    "Not run: checking the arguments against the schema of {name} took more than {ms} ms. One of its patterns may backtrack without end.",
  broken_schema: "The schema of {name} cannot be used: {reason}",
  tool_denied: "{name} is not allowed in this run. Find another way.",
  approval_refused: "The user refused this call. Do not repeat it.",
  approval_refused_because: "The user refused this call: {reason}",
  blocked_by_hook: "The call was blocked: {reason}",
  hook_failed: "The {name} hook failed: {reason}",
  protected_file:
    "{path} is protected, so nothing was changed. Tests and their configuration can be neither changed nor added. Fix the code.",
  approval_outdated:
    "Not run: the user edited {path} after this change was shown for approval. View the file, and make the change again if it is still needed.",
  sub_agent_failed:
    "The sub-agent {name} stopped without an answer ({stop}). {reason} Any changes that it made remain.",
  sub_agent_too_deep:
    "Not run: sub-agents nest at most {limit} deep, so {name} cannot be called here. Do this part yourself.",
  variables_without_value: "There is no value for {names}. Give one under vars, or correct the name.",
  nothing_to_answer: "That call is not waiting for an answer.",
  replay_differs: "The replay differs at event {seq}, in {what}.\nRecorded: {recorded}\nNow:      {now}",
});
