import fc from "fast-check";
import { expect, test } from "vitest";
import { createSource, estimateRequest } from "../core/request";
import { settingsOf } from "../core/settings";
import { Conversation } from "./conversation";
import { pinnedSources, replyEntry, resultEntry } from "./sources";

const words = (count) => "word ".repeat(count);
const size = fc.nat(80);

test("a request is over budget only if its pinned part is, and never orphans a call or a result", () => {
  const turn = fc.record({
    results: fc.array(size, { maxLength: 3 }),
    budget: fc.integer({ min: 1, max: 500 }),
    off: fc.array(fc.nat(20), { maxLength: 2 }),
  });

  fc.assert(
    fc.property(fc.array(turn, { maxLength: 12 }), size, size, (turns, taskSize, extraSize) => {
      const conversation = new Conversation();
      const pinned = pinnedSources("System", words(taskSize));
      const extras = [
        createSource({ key: "plan", kind: "plan", priority: 99, message: { role: "user", content: words(extraSize) } }),
      ];

      for (const [number, { results, budget, off }] of turns.entries()) {
        const calls = results.map((_, index) => ({ id: `${number}.${index}`, name: "t", arguments: "{}" }));
        const answers = calls.map(({ id }, index) =>
          resultEntry({ role: "tool", callId: id, name: "t", content: words(results[index]), isError: false }),
        );
        conversation.add(replyEntry({ role: "assistant", content: "", calls }), ...answers);

        const settings = settingsOf({
          task: "",
          limits: { contextTokens: budget },
          sourcesOff: off.flatMap((key) => [`reply:${key}`, `result:${key}`]),
        });
        const request = conversation.fit({ settings, tools: [], pinned, extras });
        const messages = request.sources.map(({ message }) => message);

        expect(request.sources.slice(0, 2)).toEqual(pinned);
        expect(estimateRequest(request)).toBeLessThanOrEqual(
          Math.max(budget, estimateRequest({ sources: pinned, tools: [] })),
        );
        expect(messages.flatMap(({ callId }) => callId ?? [])).toEqual(
          messages.flatMap((message) => message.calls ?? []).map(({ id }) => id),
        );
      }
    }),
    { seed: 11, numRuns: 200 },
  );
});

test("the latest result is cut to fit, so that the model knows that it made the call", () => {
  const conversation = new Conversation();
  conversation.add(
    replyEntry({ role: "assistant", content: "", calls: [{ id: "a", name: "t", arguments: "{}" }] }),
    resultEntry({ role: "tool", callId: "a", name: "t", content: `first ${words(900)}last`, isError: false }),
  );
  const settings = settingsOf({ task: "", limits: { contextTokens: 200 } });
  const request = conversation.fit({ settings, tools: [], pinned: [] });

  expect(request.sources.at(-1).message.content).toMatch(/^first .*characters cut.*last$/s);
  expect(estimateRequest(request)).toBeLessThanOrEqual(200);
});
