// What can go wrong between an outside agent and the gateway, where a run may come to hold it.

import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  agent_got_error: "The reply is an error ({status}): {reason}",
  agent_got_cut: "The reply broke off before it was finished: {reason}",
  agent_hung_up: "The agent stopped waiting for the reply.",
  agent_gave_up: "The agent did not send this request again.",

  agent_silent: "The agent sent no request.",
  agent_refused: "Request {number} was refused. {reason}",
  agent_unread: "A request to {route} could not be read. {reason}",
  agent_lacks_tool: 'The reply to request {number} calls "{name}", but the request does not offer that tool.',
  agent_dropped_call: 'Request {number} goes on without a result for the call to "{name}".',
  agent_changed_call: 'Request {number} sends the call to "{name}" back with other arguments: {sent}',
  agent_repeated_reply: "Request {number} asks again for reply {entry} of the script, which the agent had been given.",
  agent_past_script: "The script has no more replies, and no rule fits the request.",
  agent_left_script: "The conversation that began with request {number} used {used} of the script's {total} replies.",
  agent_began_again:
    "The script was begun {count} times. A request that holds none of its replies begins it again, so answer side calls and summarised histories with rules.",
  agent_skipped_script: "Rules answered every request, so none of the script's {total} replies was used.",
  agent_went_live: "From request {number} on, the upstream answered in place of the recording. {reason}",
  agent_left_recording: "The agent sent {used} of the recording's {total} requests. It never sent request {number}.",
  agent_repeated_request: "The agent sent request {number} of the recording more often than it sent the others.",
  agent_failed: "The command exited with status {status}.",
  agent_interrupted: "The command was interrupted.",

  outside_no_files:
    "The agent's files cannot be seen from outside, so this is not judged. Check them in your own test.",
  outside_no_judge: "A rubric needs a judge, and the mock has none, so this is not judged.",
  outside_no_stop: "Why the agent stopped cannot be seen from outside, so this is not judged.",
  outside_no_errors:
    "This API does not mark a tool's result as an error, so `ok` is not judged. Use outputContains instead.",
  outside_no_result:
    'The agent never sent a result for its call to "{name}". Whether it ran the tool cannot be seen, so this is not judged.',
});
