// Why a tool failed. The model reads these, so each says how to recover.

import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  file_missing: "There is no file {path}. Call list_files to see what there is.",
  file_missing_near: "There is no file {path}. Did you mean {guess}?",
  folder_missing: "There are no files under {path}.",
  packages_not_shown: "{path} is under node_modules, and this tool shows only the project's own files.",
  file_binary: "{path} is not a text file.",
  file_not_utf8: "{path} is not UTF-8, and a patch would corrupt it. Use write_file to replace it whole.",
  file_not_viewed: "View {path} with view_file before you change it.",
  line_out_of_range: "{path} has only {lines} lines.",

  target_empty: "The target is empty. Give the exact text to replace.",
  target_missing: "The target is not in {path}. View the file again and copy the text exactly, without line numbers.",
  target_spacing: "The target is not in {path}, though line {line} differs only in spacing. Copy it exactly.",
  target_ambiguous:
    "The target occurs {count} times in {path}, at lines {lines}. Add the lines around it to make it unique.",
  replacement_same: "The replacement equals the target, so nothing would change.",
  replacement_placeholder: 'The text has a placeholder instead of code: "{line}". Write every line out.',
  line_numbers_echoed:
    "The text starts its lines with view_file's line numbers, so {path} was not changed. Write it without them. If the numbers really are data, write the file empty first.",
  style_kept:
    "Nothing changed: {path} already has this text, and keeps its CRLF line ends or byte-order mark. To be rid of those, write the file empty first.",

  state_not_json:
    "The state was not changed: {path} is not JSON ({what}). Keep only objects, lists, text, finite numbers, booleans and null there.",
  state_too_large:
    "The state was not changed: it would be {size} characters of JSON, and the limit is {limit}. Its largest part is {path}.",
  state_too_deep: "The state was not changed: {path} is nested more than {limit} levels deep.",

  skill_missing: 'There is no skill named "{name}".',
  resource_missing: 'The skill {name} has no file "{path}". It has: {known}.',
});
