// A graph's states, snapshots and updates give the conversation that the graph had.

import { expect, test } from "vitest";
import { lines, OUTLINE } from "../conversation.fixture";
import { langChainMessages } from "../frameworks.fixture";
import { outlinesOf, warningsOf } from "../samples.fixture";

const [human, calling, tool, answering] = langChainMessages;
const other = { type: "ai", id: "other", content: "Rain." };
const withoutIds = (messages) => messages.map(({ id, ...message }) => message);
const growing = (messages) => messages.map((_message, index) => messages.slice(0, index + 1));
const states = (lists) => lists.map((messages) => ({ messages }));
const snapshots = (lists) => states(lists).map((values) => ({ values, next: [] }));
const update = (...messages) => ({ node: { messages } });

const forked = [[human], [human, other], ...growing(langChainMessages)];
const timed = (lists) => snapshots(lists).map((each, second) => ({ ...each, createdAt: new Date(second * 1000) }));
const inThread = (id) => (snapshot) => ({ ...snapshot, config: { configurable: { thread_id: id } } });

test.each([
  ["a history with a fork, newest first", [snapshots(forked).reverse()]],
  ["a history with a fork, oldest first", [snapshots(forked)]],
  ["a history with a fork and no ids", [snapshots(forked.map(withoutIds)).map(inThread("t")).reverse()]],
  ["a history that was trimmed", [snapshots([[tool, answering], [human, calling, tool], [human]])]],
  ["states with no ids", states(growing(withoutIds(langChainMessages)))],
  ["a node's list of updates", [update(human, calling), { tools: [{ messages: [tool] }] }, update(answering)]],
  ["a command", [update(human, calling), { tools: [{ update: { messages: tool } }] }, update(answering)]],
])("%s gives one conversation", (_name, values) => {
  expect([outlinesOf(lines(...values)), warningsOf(lines(...values))]).toEqual([[OUTLINE], []]);
});

test("times tell the newest branch, even if it is the shorter", () => {
  const history = timed([langChainMessages, [human, other]]).reverse();
  expect(outlinesOf(lines(history))).toEqual([[OUTLINE[0], "reply: Rain."]]);
});

test.each([
  ["states that part", states([[human, other], langChainMessages])],
  ["two runs with no ids", states([[human, other], langChainMessages].map(withoutIds).flatMap(growing))],
  ["two threads", snapshots([[human, other], langChainMessages]).map((each, id) => inThread(`t${id}`)(each))],
])("%s are two conversations", (_name, values) => {
  expect(outlinesOf(lines(...values))).toEqual([[OUTLINE[0], "reply: Rain."], OUTLINE]);
});

test.each([
  ["a bare string", { node: { messages: "Rain." } }],
  ["a message under another name", { node: { notes: [other] } }],
  ["a message beside the others", { node: { messages: [answering], notes: [other] } }],
])("%s in an update is counted", (_name, odd) => {
  expect(warningsOf(lines(update(human), odd))).toMatchObject([{ code: "transcript_unread", count: 1 }]);
});
