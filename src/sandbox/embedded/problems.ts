// What can go wrong in the embedded sandbox.

import { defineProblems } from "../../core/problem";

export const problem = defineProblems({
  embedded_cancelled: "Cancelled.",
  embedded_timeout: "The code was stopped after {ms} ms. It may be in an endless loop.",
  embedded_test_timeout: "The tests were stopped after {ms} ms, in {place}. It may be in an endless loop.",
  embedded_crashed: "The sandbox stopped unexpectedly: {reason}",
  embedded_boot_timeout: "The sandbox did not start within {seconds} seconds.",
  embedded_out_of_memory: "The code ran out of memory. The limit is {megabytes} MB.",
  embedded_stack_overflow: "Maximum call stack size exceeded. The code may recurse without end.",
  embedded_unsupported: "The embedded sandbox does not support {feature}. Run this project on WebContainer.",
  embedded_needs_package:
    'Cannot find the package "{name}": the embedded sandbox installs nothing. Run `npm install` in your folder, then `loopglass test`, or Import it with "Include dependencies". WebContainer installs packages itself.',
  embedded_native_package:
    'The package "{name}" needs native code, which the embedded sandbox cannot load. Run this project on WebContainer.',
  embedded_unknown_alias:
    'Cannot find "{name}". The embedded sandbox reads aliases only from the paths in tsconfig.json. Add it there, or run this project on WebContainer.',
  embedded_too_slow:
    "The work took longer than its limit of {ms} ms. The embedded sandbox is slower than Node, where it may pass.",
  embedded_maybe_unbuilt: "{reason}. A step that was skipped may be what builds it. Run this project on WebContainer.",
  embedded_no_folder: 'There is no folder "{path}" in the workspace.',
  embedded_would_garble:
    "{file} is not UTF-8, and the embedded shell would lose some of its characters. No file was changed.",

  // Warnings. The verdict names each by its one parameter.
  embedded_step_skipped: "The embedded sandbox cannot run `{step}`, and skipped it. It may fail under Node.",
  embedded_option_ignored:
    "The embedded sandbox does not follow {option}. If the tests depend on it, use WebContainer.",
  embedded_script_no_tests: "`{command}` reached no tests in the embedded sandbox, so test files were run directly.",
  embedded_tests_left_out: "A .gitignore kept test files out of the workspace, so they did not run: {files}",
  embedded_links_skipped: "Symbolic links are not followed, so no test behind these ran: {files}",
  embedded_mode_unknown: "The workspace keeps no file modes, so {file} was taken to be executable.",
  embedded_not_a_dependency: "package.json does not depend on {name}, so it may be missing under Node.",
  embedded_ran_in_turn: "{option} asks for tests to overlap, but the embedded sandbox ran them in turn.",
  embedded_subtest_awaited: "Nothing awaits {call}. The embedded sandbox waited for it, but Node 20 may cancel it.",
  embedded_import_in_doubt: "The embedded sandbox allowed the import of {name}, which Node may not provide.",
  embedded_types_stripped: "The embedded sandbox ran {file}, but Node 20 cannot run TypeScript without a loader.",
  embedded_jest_compiled: "The embedded sandbox ran {file}, which Jest cannot load until Babel or the like is set up.",
  embedded_alias_followed:
    "The embedded sandbox followed the aliases in {file}, which this runner is not set up to read.",
  embedded_glob_expanded: "The embedded sandbox expanded {pattern}, but Node 20 takes no glob after --test.",
  embedded_no_intl: "{feature} ignores locales in the embedded sandbox, so its results may differ from Node's.",
  embedded_newer_builtin: "The embedded sandbox has {feature}, which Node 20 lacks.",
  embedded_snapshot_obsolete:
    "{file} holds obsolete snapshots. They fail from Vitest 4 on, and the project's version is not known.",
  embedded_config_ignored: "The embedded sandbox does not read {file}. If the tests depend on it, use WebContainer.",
  embedded_timers_left: "A timer was still repeating after the tests in {file} ended, and was stopped.",

  code_threw: "{reason}",
  code_never_settled: "The code waits for a promise that nothing will settle.",
  code_exited: "The code called process.exit({status}) before it returned.",
  code_result_too_large: "The code returned more than {limit} characters.",

  tests_not_found: "No test files were found. Name them like sum.test.js, or put them in a folder named test.",
  tests_none_matched: "No test files were found for {runner}. Name them like sum.test.js.",
  tests_file_missing: 'There is no test file "{file}".',
  tests_preload_missing: 'There is no file "{file}" to load before the tests.',
  tests_script_failed: 'The script "{script}" ended with status {status}.',
  tests_file_timeout: "The file ran for longer than --test-timeout allows, which is {ms} ms.",
  tests_skip_forbidden: "A test was skipped, which --forbid-pending does not allow.",
  tests_reporters_unpaired: "Each --test-reporter needs a --test-reporter-destination, unless it is the only one.",
  tests_report_folder_missing: 'There is no folder "{path}" to write the report into.',
  tests_snapshot_orphaned: "{file} is obsolete: the test file that it belongs to is gone.",
  tests_file_empty: "{file} holds no tests.",
  tests_none_ran: "No test ran: there are none, or all are skipped.",
  tests_error: "Error outside a test: {reason}",
  tests_exited: "process.exit({status}) ended the tests early.",
  tests_exit_code: "The tests set the exit status to {status}.",
  tests_unfinished: "The file did not run to its end: it waits for a promise that nothing will settle.",
  tests_only: "`.only` left out {count} of the tests. Remove it to run them all.",
  tests_tampered: "{name} was replaced, so the results cannot be trusted.",
});
