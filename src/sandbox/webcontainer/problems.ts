// What can go wrong with WebContainer.

import { defineProblems } from "../../core/problem";

export const problem = defineProblems({
  container_not_isolated:
    "WebContainer needs a cross-origin isolated page, and this one lacks the headers. Reload once, or serve it with `loopglass serve`.",
  container_unsupported: "This browser cannot run WebContainer, because it has no SharedArrayBuffer.",
  container_boot_timeout:
    "WebContainer did not start within {seconds} seconds. It needs to reach stackblitz.com. Reload the page to try it again.",
  container_boot_failed: "WebContainer could not start: {reason}",
  container_install_failed: "npm install failed:\n{output}",
  container_timeout: "{command} was stopped after {ms} ms. It may be in an endless loop.",
  container_cancelled: "Cancelled.",
  container_no_results: "The test runner ended with status {status} and left no results.",
  container_file_failed: "{file} did not run to its end: {reason}",
});
