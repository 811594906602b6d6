// Short ways for tests to run a user's own loop.

import { expect } from "vitest";
import { readRunFile, writeRunFile } from "../../formats/run-file";
import { replayRun } from "../../runner/replay";
import { echo } from "../../runner/run.fixture";
import { sandbox } from "../../sandbox/embedded/sandbox.fixture";
import { TEMPLATES } from "./templates";

export const [calling, reacting] = TEMPLATES.map(({ code }) => ({ loop: "custom", code }));

const NAMES = "task, system, history, limits, format, model, tools, testsPass, nextMessage, plan, note";

/** A scenario whose loop has this body, which starts on line 2. `ask` sends one message. */
export const own = (body, more = {}) => ({
  loop: "custom",
  tools: [echo],
  code: `export default async function ({ ${NAMES} }) { const ask = (content) => model({ messages: [{ role: "user", content }] });\n${body}\n}`,
  ...more,
});

export const says = (...texts) => texts.map((say) => ({ say }));
const notesOf = ({ view }) => view.events.filter(({ type }) => type === "note");
export const warningsOf = (run) => notesOf(run).flatMap(({ note }) => note.problem?.code ?? []);
export const logsOf = (run) => notesOf(run).flatMap(({ note }) => (note.kind === "code.log" ? note.text : []));

export async function expectReplays({ view }) {
  const { events } = readRunFile(writeRunFile({ title: "", events: view.events }));
  expect(await replayRun(events, sandbox)).toBeUndefined();
}
