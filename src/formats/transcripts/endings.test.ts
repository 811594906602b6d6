// A reply that the server blocked or gave up on is never taken for an answer.

import { expect, test } from "vitest";
import { ask, chat, lines, OUTLINE } from "./conversation.fixture";
import { harEntry, harOf, langChainMessages } from "./frameworks.fixture";
import { readTranscript } from "./read";
import { outlinesOf, viewsOf, warningsOf } from "./samples.fixture";

const asked = { contents: [{ role: "user", parts: [{ text: ask }] }] };
const lost = { finishReason: "MALFORMED_FUNCTION_CALL", finishMessage: "weather(city=" };
const isAnswered = (saved) => viewsOf(saved)[0].events.some(({ type }) => type === "run.stopped");

test.each([
  ["a log", lines(asked, { candidates: [lost] })],
  ["a HAR file", harOf(harEntry("/models/m:generateContent", asked, { candidates: [lost] }))],
  ["LangChain's messages", lines([langChainMessages[0], { type: "ai", content: "", response_metadata: lost }])],
])("a malformed call in %s is counted, with the server's reason", (_name, saved) => {
  expect([outlinesOf(saved), isAnswered(saved)]).toEqual([[[OUTLINE[0], "note ended early"]], false]);
  expect(warningsOf(saved)).toMatchObject([{ code: "transcript_unread", count: 1 }]);
  expect(readTranscript(saved).conversations[0].entries[1].text).toBe("MALFORMED_FUNCTION_CALL\n\nweather(city=");
});

test.each([
  ["Gemini", asked, { candidates: [{ finishReason: "SAFETY", content: { parts: [{ text: chat[3].content }] } }] }],
  ["Chat Completions", { messages: [chat[0]] }, { choices: [{ finish_reason: "content_filter", message: chat[3] }] }],
])("a reply that %s blocked part-way keeps its words, and leaves the run unfinished", (_name, request, response) => {
  const saved = lines(request, response);
  expect([outlinesOf(saved), isAnswered(saved)]).toEqual([[[OUTLINE[0], OUTLINE[3], "note ended early"]], false]);
});
