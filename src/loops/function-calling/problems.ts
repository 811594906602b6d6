import { defineProblems } from "../../core/problem";

export const problem = defineProblems({
  hook_no_messages: "The {name} hook must return a list of messages, or nothing. Its result was ignored.",
  hook_bad_messages: "A hook returned no messages, or one without a known role and text content. It was ignored.",
  hook_orphans: "A hook kept a tool call without its result, or a result without its call. Those were left out too.",
  hook_no_verdict: 'finishTurn returned neither "end" nor "continue", so it was ignored.',
});
