// What went wrong in a run: warnings about how it ended, and findings with what to try.

import { defineProblems, type Problem } from "../core/problem";

export const problem = defineProblems({
  all_steps_failed: "No step of the plan succeeded, so the answer rests on nothing: {titles}.",
  steps_failed: "{count} of the plan's {total} steps failed or were skipped: {titles}.",
  criterion_doubtful: 'The planner passed "{text}", but what it cites is a failure.',
  tests_left_failing: "The last test run did not pass.",
  answer_cut: "The answer was cut off at the token limit, so it is incomplete.",
  sub_agent_unfinished: "The sub-agent {name} stopped without an answer. {reason}",
  step_cut: 'The result of step "{title}" was cut off at the token limit, so it is incomplete.',
  pass_uncertain: "The last test run passed here, but a real runner may differ over: {subjects}.",

  finding_repeat:
    "{name} was called {count} times with the same arguments and got the same result. Make its result say what to do next, or cap repeats in a hook.",
  finding_call_as_text:
    "The reply writes a call to {name} as text, so nothing ran. Check the server's tool parser and chat template, or use ReAct.",
  finding_invented_observation:
    "The model wrote an observation itself. Stop generation at “Observation:”, and never feed that text back.",
  finding_no_result:
    "The call to {name} has no result. Give every call one, even an error: servers refuse a history without it.",
  finding_invalid_arguments:
    "The arguments of {name} are invalid: {reason} Describe the parameters better, or give an example.",
  finding_truncated: "The reply was cut off at the token limit. Raise the limit, or ask for smaller steps.",
  finding_success_after_failure:
    "The answer claims success, but the last test run failed. Accept an answer only after a passing run, as the coding loop does.",
  finding_untested_edit:
    "The answer claims success, but nothing was tested after the last edit. Require a test run before the end.",
  finding_dominant_result:
    "One result of {name} is {percent}% of the context (about {tokens} tokens). Shorten it, or let the tool return a page at a time.",

  omits_result:
    "The result of {name} in turn {turn} was edited. A scenario's tools give their own results, so the edit is not kept.",
  omits_file_edit: "Your edits of {paths} came after the agent had changed them, so they are not kept.",
  omits_edit_time: "Your edits of {paths} are made from the start, and not part-way through.",
  omits_change_time: "Settings were changed in the middle of turn {turn}. The scenario changes them after that turn.",
  omits_change_in_wave:
    "Settings were changed while plan steps ran side by side. A step may meet the change at another point.",
  omits_cancel: "The run was cancelled in turn {turn}. The scenario goes on there, with the same budget.",
  omits_failure: 'A model call for "{purpose}" failed. A script cannot fail there, so it has no reply for that call.',
  omits_sources_off: "Sources of the transcript were switched off. The scenario sends them.",
  omits_system: "A scenario has one system prompt, so the transcript's later system messages ({count}) are not kept.",

  check_missed_variously: "The check {kind} is not met, for differing reasons. The first: {reason}",
});

/** A problem that was found in a run, with the event that shows it. */
export interface Finding {
  seq: number;
  problem: Problem;
}
