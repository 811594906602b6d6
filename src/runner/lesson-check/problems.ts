// The mistakes in a lesson that its schema cannot see. None quotes an answer, since students read them too.

import { defineProblems } from "../../core/problem";

export const problem = defineProblems({
  lesson_in_chinese: "Only in Chinese: {reason}",

  lesson_edit_absent: 'The scenario has no "{name}" here for the learner to edit.',
  lesson_edit_past_end: "The list has no entry {index}. Entries count from 0, and it has {count}.",
  lesson_edit_replaced: "This replaces what holds the learner's value, and leaves no place for it.",
  lesson_answer_unquoted: "The learner edits a text, so put this answer in quotes.",
  lesson_expect_missing: "Nothing here judges an attempt. Give it an expect of its own.",
  lesson_tool_unknown: 'The scenario has no tool "{name}". Its tools are: [{known}].',
  lesson_tool_misspelt: 'The scenario has no tool "{name}". Did you mean "{guess}"?',
  lesson_tool_dropped: 'This leaves out "{name}", which the script or expect still names.',
  lesson_phrase_unused: "This phrase occurs nowhere in the lesson's scenarios and answers.",
  lesson_phrase_renames: 'This phrase would also change the name "{name}". Make the phrase longer.',
  lesson_highlight_english: 'In Chinese the screen has "{chinese}", so give this in both languages.',
  lesson_as_unread: "This step shows no request. Add show: request, or remove this field.",

  lesson_run_refused: "The scenario cannot be run. {reason}",
  lesson_turn_past_end: "There is no turn {turn}, since the run ends at turn {last}.",
  lesson_turn_past_react: "There is no turn {turn}. Side by side counts ReAct's turns, which end at turn {last}.",
  lesson_plan_absent: "This step shows a plan, but its run makes none.",
  lesson_right_fails: "This answer should pass, but it fails.",
  lesson_wrong_passes: "This answer should fail, but it passes.",
  lesson_given_passes: "The exercise passes as it is given, so the learner has nothing to do.",
});
