// How an answer falls short, and why a judge or a simulated user could not do its part.

import { defineProblems } from "../../core/problem";

export const problem = defineProblems({
  expected_some_answer: "Expected an answer, but the run gave none.",
  expected_equal: "Expected the answer to be exactly:\n{expected}\nIt is:\n{actual}",
  expected_match: "Expected the answer to match /{pattern}/. It is: {actual}",
  expected_json: "Expected the answer to be JSON and nothing else. It is: {actual}",
  expected_bare_json: "Expected the answer to be JSON and nothing else, but it is in a code fence. It is: {actual}",
  expected_shallower_json: "Expected the answer's JSON to nest at most {limit} levels deep.",
  expected_json_value: "Expected the answer's JSON to be {expected}. It is {actual}.",
  expected_field: "Expected {path} to be {expected}. It is {actual}.",
  expected_field_present: "Expected {path} to be {expected}, but the answer has no such field.",
  expected_schema: "Expected the answer to fit the output schema. {reasons}",
  expected_true: "Expected the code to return true, but it returned {actual}.",
  check_objected: "{reason}",
  check_objected_at: "Turn {turn}: {reason}",
  check_threw: "The code of the check failed: {reason}",
  check_unjudged: "The check could not be run to its end, so it neither passes nor fails. {reason}",
  check_is_blank: '"{name}" is blank, so this check has nothing to look for and the run is unjudged. Give it a value.',
  check_is_empty: "This check looks for an empty text, which is always found.",

  rubric_is_empty: "The rubric is empty, so there is nothing to judge.",
  rubric_unmet: 'The judge found that "{rubric}" does not hold. {reason}',
  judge_failed: "The judge could not be asked, so the run is unjudged. {reason}",
  judge_unscripted:
    "A rubric needs a judge, and the script has no reply for it. Choose a real model as the judge, or write entry {number} of replies.judge.",
  judge_cut: "The judge's reply was cut off, so the run is unjudged. Raise the judge's limit on output tokens.",
  judge_unreadable:
    'The judge did not reply with one JSON object whose "pass" is true or false, so the run is unjudged. Ask it again, or choose a stronger judge. It replied: {actual}',

  user_failed: "The simulated user could not be asked, so the run is unjudged. {reason}",
  user_unscripted:
    "The script has no more replies for the simulated user. Choose a real model to play it, lower its turns, or write entry {number} of replies.user. To leave, it says {leaving}.",
  user_cut: "The simulated user's message was cut off, so the run is unjudged. Raise its limit on output tokens.",
  user_silent: "The simulated user's message was empty, so the run is unjudged. Ask it again, or choose another model.",
  user_unfinished: "The simulated user has not finished the conversation, so the run is unjudged.",
});
