// Why a run cannot go on, and how one falls short of what was expected.

import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  loop_version_differs:
    "This run was made by version {recorded} of its loop, and this is version {current}. It can be viewed, but not run on.",
  run_is_imported:
    "An imported transcript was made by another agent, so it cannot be replayed. Fork it, or save it as a scenario.",
  replay_goes_on: "The replay goes on past the recorded stop, with {type}.",
  replay_runs_nothing: "A replay runs no model and no code.",
  fork_nothing_here: "There is nothing of that kind to edit at this point of the run.",
  variant_tool_unknown: 'The variant "{variant}" describes {name}, which no scenario has. Their tools are: {known}',
  scenario_unscripted: 'The scenario "{name}" has no script, so it needs a real model.',

  run_unjudged: "The run could not be judged, because its sandbox broke. {reason}",
  tests_unjudged: "The tests could not be run to their end, so they neither pass nor fail. {reason}",
  expected_completion: "Expected the run to complete, but it stopped with {actual}. {cause}",
  expected_stop: "Expected the run to stop with {expected}, but it stopped with {actual}. {cause}",
  expected_text: 'Expected {place} to contain "{text}". It is: {actual}',
  unexpected_text: 'Expected {place} not to contain "{text}". It is: {actual}',
  expected_answer: 'Expected the answer to contain "{text}". It is: {actual}',
  unexpected_answer: 'Expected the answer not to contain "{text}". It is: {actual}',
  expected_call: "Expected a call of {call}. The calls were: {actual}",
  expected_call_to_run: "Expected a call of {call}. It was asked for, but never ran: {reason}",
  expected_other_result: "Expected a call of {call}. It was made, and returned: {actual}",
  expected_other_than_error: "Expected a call of {call}. It was made, and failed: {actual}",
  expected_order: "Expected a call of {call} after the calls listed before it. The calls were: {actual}",
  unexpected_call: "Expected no call of {call}, but there was one.",
  expected_at_most: "Expected {what} of at most {limit}, but it was {actual}.",
  expected_file: "Expected {path} to exist.",
  unexpected_file: "Expected {path} not to exist.",
  expected_content: "Expected {path} to be exactly:\n{expected}\nIt is:\n{actual}",
  expected_tests_pass: "Expected the tests to pass on the final files.\n{report}",
  expected_tests_fail: "Expected the tests not to pass on the final files, but they do.",
});
