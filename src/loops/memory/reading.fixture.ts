// An agent whose history outgrows its budget, and short ways to read what became of it.

import { messagesOf } from "../../core/request";
import { call, done } from "../../runner/run.fixture";
import { leftOut } from "../../views/sources";

export const words = (count) => "word ".repeat(count);
export const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

/** An agent that reads `count` files of 150 words, each of which begins with its own name. */
export function reading(count, more = {}) {
  return {
    compact: true,
    tools: ["view_file"],
    files: Object.fromEntries(numbered(count, (number) => [`f${number}`, `FILE-${number}. ${words(150)}`])),
    limits: { contextTokens: 1600, maxSteps: 100, maxToolCalls: 100 },
    script: [...numbered(count, (number) => call("view_file", { path: `f${number}` })), done],
    summaries: numbered(count, (number) => `SUMMARY-${number}.`),
    ...more,
  };
}

export const textOf = (request) => JSON.stringify(messagesOf(request));
export const turnsIn = ({ requests }) => requests.filter(({ role }) => role === "turn");
export const summarisings = ({ requests }) => requests.filter(({ purpose }) => purpose === "summarise");
export const warningsIn = ({ view }) =>
  view.events.flatMap(({ note }) => (note?.kind === "warning" ? note.problem.code : []));
export const lastTurn = ({ view }) => view.turns.turns.findLast(({ role }) => role === "turn");
export const reasonsIn = (run) => new Set(leftOut(run.view, lastTurn(run)).map(({ reason }) => reason));
