import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ChatReader } from "../protocols/chat/reader";
import { Drafts } from "./draft";
import { chunk } from "./live/server.fixture";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function streaming() {
  const reader = new ChatReader({ baseUrl: "", model: "m", api: "chat" });
  const shown = [];
  const drafts = new Drafts(reader, ({ content }) => shown.push(content));

  function say(content) {
    reader.add(chunk({ content }));
    drafts.update();
  }

  return { drafts, shown, say };
}

test("the first word shows at once, and those that follow it closely show together, with no further chunk", () => {
  const { shown, say } = streaming();

  for (const word of ["", "One", ", two", ", three"]) say(word);
  expect(shown).toEqual(["One"]);

  vi.runAllTimers();
  expect(shown).toEqual(["One", "One, two, three"]);
});

test("an empty chunk shows nothing again", () => {
  const { shown, say } = streaming();

  for (const word of ["One", "", ""]) {
    say(word);
    vi.runAllTimers();
  }
  expect(shown).toEqual(["One"]);
});

test("a failure and a cancel each show all that had been read", async () => {
  const [failed, cancelled] = [streaming(), streaming()];
  const cancel = new AbortController();
  void cancelled.drafts.during(new Promise(() => {}), cancel.signal);
  for (const { say } of [failed, cancelled]) ["One", ", two"].forEach(say);

  cancel.abort();
  await expect(failed.drafts.during(Promise.reject(new Error("Cut")))).rejects.toThrow("Cut");

  expect([failed.shown.at(-1), cancelled.shown.at(-1), vi.getTimerCount()]).toEqual(["One, two", "One, two", 0]);
});

test("the drafts of a long reply, taken together, grow no faster than the reply", () => {
  function lengthShown(chunks) {
    const { shown, say } = streaming();
    for (let count = 0; count < chunks; count += 1) {
      say("word ".repeat(400));
      vi.advanceTimersByTime(16);
    }
    return shown.reduce((sum, { length }) => sum + length, 0);
  }

  expect(lengthShown(10_000) / lengthShown(1000)).toBeLessThan(12);
});
