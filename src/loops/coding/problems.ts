import { defineProblems } from "../../core/problem";

export const problem = defineProblems({
  tests_not_run: "The tests have not been run. Call run_tests.",
  tests_stale: "The files have changed since the last test run. Call run_tests again.",
  tests_failing: "The last test run had {failed} failing. Fix the code, then call run_tests.",
  tests_incomplete: "The last test run did not finish cleanly: {reason}",
  tests_none: "No test passed in the last run, so nothing is proved.",
});
