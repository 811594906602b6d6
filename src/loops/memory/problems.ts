// Why old turns were not summarised as `compact` asks.

import { defineProblems } from "../../core/problem";

export const problem = defineProblems({
  summary_failed: "The call for a summary failed, so old turns are trimmed instead for the next {turns} turns.",
  summary_unscripted:
    "The script has no summary left, so old turns are trimmed instead for the next {turns} turns. Add one to the script's summaries.",
  summary_empty: "The summary was empty, so old turns are trimmed instead for the next {turns} turns.",
  summary_cut_off:
    "The summary was cut off at the token limit, so old turns are trimmed instead for the next {turns} turns.",
  summary_no_shorter:
    "The summary was no shorter than what it would replace, so old turns are trimmed instead for the next {turns} turns.",
  summary_no_room:
    "A context budget of {budget} tokens leaves no room for a summary, so old turns are trimmed instead. Raise the budget.",
  summary_shortened: "The summary took about {tokens} tokens and had room for {limit}, so its middle was cut out.",
  summary_outdated: "A source that the summary covers was switched off or on, so that summary is no longer sent.",
});
