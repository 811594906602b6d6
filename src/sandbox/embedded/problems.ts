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
    'Cannot find the package "{name}": the embedded sandbox has no npm packages. Run this project on WebContainer.',
  embedded_no_intl: "{feature} ignores locales in the embedded sandbox, so its results may differ from Node's.",
  embedded_config_ignored: "The embedded sandbox does not read {file}. If the tests depend on it, use WebContainer.",
  embedded_timers_left: "A timer was still repeating after the tests in {file} ended, and was stopped.",
  embedded_no_folder: 'There is no folder "{path}" in the workspace.',

  code_threw: "{reason}",
  code_never_settled: "The code waits for a promise that nothing will settle.",
  code_exited: "The code called process.exit({status}) before it returned.",
  code_result_too_large: "The code returned more than {limit} characters.",

  tests_not_found: "No test files were found. Name them like sum.test.js, or put them in a folder named test.",
  tests_file_missing: 'There is no test file "{file}".',
  tests_file_empty: "{file} holds no tests.",
  tests_none_ran: "No test ran: there are none, or all are skipped.",
  tests_error: "Error outside a test: {reason}",
  tests_exited: "process.exit({status}) ended the tests early.",
  tests_exit_code: "The tests set the exit status to {status}.",
  tests_unfinished: "The file did not run to its end: it waits for a promise that nothing will settle.",
  tests_only: "`.only` left out {count} of the tests. Remove it to run them all.",
  tests_tampered: "{name} was replaced, so the results cannot be trusted.",
});
