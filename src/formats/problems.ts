// Why a file or link cannot be read.

import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  document_not_text: "This is not a text file.",
  document_too_large: "The file is larger than {megabytes} MB, the limit for its kind.",
  document_too_deep: "The file nests more than {limit} levels deep.",
  document_empty: "The file is empty.",
  document_syntax: "Line {line}: {reason}",
  braces_unquoted: "Line {line}: YAML reads {text} as a map. Put the whole text in quotes.",
  alias_unknown: "Line {line}: *{name} is an alias, but no &{name} comes before it. If it is text, put it in quotes.",
  alias_circular: "Line {line}: *{name} is inside the value that it stands for.",
  alias_limit:
    "Line {line}: this alias passes the limit. A file may have {aliases} aliases, which together repeat up to {values} values and {megabytes} MB of text.",
  field_unknown: 'Line {line}: there is no field "{field}".',
  field_misspelt: 'Line {line}: there is no field "{field}". Did you mean "{guess}"?',
  field_missing: 'Line {line}: the field "{field}" is missing.',
  field_wrong: "Line {line}, {field}: {reason}",
  name_unknown: 'Line {line}, {field}: "{name}" is not one of {valid}.',
  name_misspelt: 'Line {line}, {field}: "{name}" is not known. Did you mean "{guess}"?',

  attempt_not_json: "This is not valid JSON: {reason}",
  attempt_unplaced:
    "This exercise cannot be run, since its edit leads past the end of a list. Tell the lesson's author.",
  attempt_refused: "This value cannot be used: {reason}",

  run_file_torn: "The run file is cut short or is not valid JSON: {reason}",
  run_file_foreign: "This is not a Loopglass run file.",
  format_newer:
    "This was made by a newer Loopglass (format {version}; this one reads up to {supported}). Please update.",
  run_file_damaged: "The run file is damaged at event {seq}: {reason}",
  run_file_edited: "The run file has been edited since it was saved: its checksum does not match.",

  transcript_unknown:
    "The format is not one that Loopglass reads: a run file, OpenAI Chat Completions or fine-tuning JSONL, OpenAI Responses, Anthropic Messages, Gemini, Bedrock Converse, an event stream, HAR, ReAct text, ATIF, OTLP JSON, or what the AI SDK, OpenAI Agents, LangChain, pi, Claude Code, Codex or Gemini CLI saves.",
  transcript_no_turns: "The file holds no call to a model.",
  transcript_bad_json: "The JSON that starts on line {line} is cut short or not valid: {reason}",
  transcript_torn: "The last entry, on line {line}, is cut short and was left out.",
  transcript_unread:
    "Messages or tool calls that were not understood: {count} ({kinds}). They are shown as they came, so the turns and findings may be incomplete.",
  transcript_not_understood:
    "The file holds messages in a form that Loopglass does not read. Not understood: {count} ({kinds}).",
  transcript_stream_cut: "Streamed replies that broke off before their end: {count}. What had come is shown.",
  transcript_har_unknown:
    "Requests that look like calls to a model, but go to an API that Loopglass does not read: {count}. They were left out.",

  export_too_large: "This would be larger than {megabytes} MB and could not be opened again, so it was not written.",
  export_too_deep:
    "This would nest more than {limit} levels deep and could not be opened again, so it was not written.",

  packages_file_damaged: "The packages file is cut short or has been edited. Ask for it again.",
  packages_not_beside:
    "The scenario needs its packages ({names}) exactly as they were imported. Put {file}, which Share gives, beside it, or run it in the project's folder with the same versions installed.",

  link_damaged: "The link is incomplete or damaged. Ask for it again, or for the file.",
  link_too_large: "The link unpacks to more than {megabytes} MB.",
});
