// What can be wrong with a command. Only a terminal shows these, so they are in English alone.

import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  port_busy:
    "Port {port} is in use. Stop the program that holds it, or choose another with --port (0 picks a free one).",
  port_refused: "Cannot listen on port {port}: {reason}. Choose another with --port.",
  page_not_built: "There is no built page in {folder}. Run `npm run build` first.",

  in_file: "{path}: {reason}",
  scenario_unknown: 'There is no file or bundled scenario named "{name}". Run `loopglass list` to see them.',
  scenario_misspelt: 'There is no file or bundled scenario named "{name}". Did you mean "{guess}"?',
  scenario_is_folder: "{path} is a folder. Name the files in it, as in {path}/*.yaml.",
  scenario_is_run: "This is a run file. Use `loopglass replay`, `loopglass mock` or `loopglass inspect --as scenario`.",
  file_is_lesson: "This is a lesson. Test it with `loopglass check`, or drop it on the page to open it.",
  name_is_lesson: '"{name}" names a lesson, and only `loopglass check` takes one.',
  lesson_unknown: 'There is no bundled lesson "{name}". They are: {known}.',
  lesson_takes_no_model: "A lesson runs on its scripts, so no model was called.",
  lesson_interrupted: "The check was interrupted before this lesson had a verdict.",
  output_is_input: "{path} is also what the command reads. Write to another file.",
  not_saved: "{path} was not saved: {reason}",
  saved_elsewhere: "{path} was not saved: {reason} It is in {elsewhere} instead.",
  output_failed: "The output could not be written: {reason}",
  interrupted: "The check was interrupted before this scenario had a verdict.",
  mock_needs_script:
    "The mock serves a scenario's `script` and `rules`, and this one has none or also needs a planner.",
  mock_needs_recording:
    "Only a replay can ignore text or go live at an upstream, and this is a scenario. Give a run file.",
  replay_needs_agent: "Your own agent made this run, so only it can replay it: loopglass mock {path} -- COMMAND",
  mock_of_transcript:
    "It is neither a scenario nor a run file. If it is a transcript, convert it with `loopglass inspect FILE --as scenario`.",
  recording_spared: "No call succeeded, so {path} is left as it was.",
  recording_empty: "The run holds no answered request, so there is nothing to replay.",
  upstream_unreadable: "--upstream takes a server's address, such as https://api.openai.com/v1.",
  command_needs_dashes: 'There is one argument too many: "{name}". To run it as a command, put -- before it.',
  command_not_run: 'The command "{name}" could not be started: {reason}',
  model_flags: "--base-url and --model go together. Give both, or neither to use the script.",
  seat_flags: "--{part}-model needs a server. Give --{part} with --connection, or --base-url.",
  connection_unnamed: '{flag} takes a connection\'s name, an equals sign and a value, and was given "{text}".',
  connection_twice: '{flag} is given twice for "{name}".',
  connection_no_address: '{flag} names "{name}", which has no address. Add --connection {name}=URL.',
  connection_missing: 'The connection "{name}" has no address. Add --connection "{name}=URL".',
  connection_idle:
    'Nothing would use the connection "{name}". Give the agent its server with --base-url, or add --judge or --planner.',
  connection_api_unknown: 'There is no API named "{api}". Choose one of {known}.',
  connection_reserved: 'The name "{name}" stands for the script. Give the connection another.',
  connections_share_key:
    'The connections "{name}" and "{other}" would both take their key from {variable}. Rename one.',
  key_of_another: "{variable} holds a key of Anthropic's, which was not sent to {host}. Set it to that server's key.",
  conversation_missing: "The file has {count} conversations. Choose one of them with --conversation.",
  shards_differ: "{path} holds the results of another experiment or model.",
  shards_set_up_apart: "{path} was run on another server than {first}, or with other settings or scenario files.",
  log_foreign: "It was not written by `loopglass experiment --out`, so it is left as it is. Name another file.",
  log_not_file: "It is not a plain file, so its results could not be read again.",
  log_empty: "It holds no results.",
  shards_incomplete: "The shards hold {found} of the experiment's {total} runs. One is missing or was stopped early.",
});
