import fc from "fast-check";
import { expect, test } from "vitest";
import { createSource, estimateRequest, messagesOf, tokensOf } from "../../core/request";
import { settingsOf } from "../../core/settings";
import { call, done, play } from "../../runner/run.fixture";
import { ContextWindow } from "./context-window";
import { Conversation } from "./conversation";
import { leastOf } from "./cutting";
import { pinnedSources, replyEntry, resultEntry } from "./sources";

const words = (count) => "word ".repeat(count);
const size = fc.oneof(fc.nat(80), fc.nat(900));

const turn = fc.record({
  calls: fc.array(fc.record({ written: size, result: size, isList: fc.boolean() }), { maxLength: 3 }),
  said: fc.array(size, { maxLength: 2 }),
  budget: fc.integer({ min: 1, max: 2000 }),
  off: fc.array(fc.nat(20), { maxLength: 2 }),
});

function addTurn(conversation, number, { calls: made, said }) {
  const calls = made.map(({ written, isList }, index) => ({
    id: `${number}.${index}`,
    name: "t",
    arguments: JSON.stringify({ path: "a.txt", content: isList ? Array(written).fill(1) : words(written) }),
  }));
  const results = calls.map(({ id }, index) =>
    resultEntry({ role: "tool", callId: id, name: "t", content: words(made[index].result), isError: false }),
  );

  conversation.addExchange(replyEntry({ role: "assistant", content: `reply ${number}`, calls }), ...results);
  for (const [index, length] of said.entries()) {
    conversation.addExchange({
      kind: "input",
      message: { role: "user", content: `said ${number}.${index} ${words(length)}` },
    });
  }
}

/** Checks every request of many conversations, with what has been added so far. */
function forEveryRequest(check, { switchesOff }) {
  fc.assert(
    fc.property(fc.array(turn, { maxLength: 8 }), size, size, (turns, taskSize, extraSize) => {
      const conversation = new Conversation();
      const contextWindow = new ContextWindow(conversation);
      const pinned = pinnedSources("System", words(taskSize));
      const extras = [
        createSource({ key: "plan", kind: "plan", priority: 99, message: { role: "user", content: words(extraSize) } }),
      ];
      const leftOut = new Set();

      for (const [number, each] of turns.entries()) {
        addTurn(conversation, number, each);

        const sourcesOff = switchesOff ? each.off.flatMap((key) => [`reply:${key}`, `result:${key}`]) : [];
        const settings = settingsOf({ task: "", limits: { contextTokens: each.budget }, sourcesOff });
        const request = contextWindow.fit({ settings, tools: [], pinned, extras });
        for (const { key } of request.dropped) leftOut.add(key);
        for (const { key } of request.sources) leftOut.delete(key);

        check({ request, pinned, leftOut, turns: turns.slice(0, number + 1) });
      }
    }),
    { seed: 11, numRuns: 120 },
  );
}

test("a request is over budget only by what must be sent, and never orphans a call or a result", () => {
  forEveryRequest(
    ({ request, pinned, turns }) => {
      const messages = messagesOf({ ...request, expects: "calls" });
      const calls = messages.flatMap((message) => message.calls ?? []);
      const history = request.sources.slice(2);

      expect(request.sources.slice(0, 2)).toEqual(pinned);
      expect(messages.flatMap(({ callId }) => callId ?? [])).toEqual(calls.map(({ id }) => id));
      for (const each of calls) expect(JSON.parse(each.arguments)).toBeTypeOf("object");

      if (estimateRequest(request) <= request.budget) return;
      const replies = history.filter(({ kind }) => kind === "reply").map(({ message }) => message.content);
      expect([[], [`reply ${turns.length - 1}`]]).toContainEqual(replies);
      expect(history.map(({ kind }) => kind)).not.toContain("plan");
      // Cutting a text again can shorten its mark, and no more.
      expect(tokensOf(history)).toBeLessThanOrEqual(leastOf(history) + 15 * (history.length + calls.length));
    },
    { switchesOff: true },
  );
});

test("the user's latest message and the latest exchange are always sent, in order, and the rest is accounted for", () => {
  forEveryRequest(
    ({ request, turns, leftOut }) => {
      const messages = request.sources.map(({ message }) => message);
      const number = turns.length - 1;
      const spoke = turns.findLastIndex(({ said }) => said.length > 0);

      expect(messages.findLast(({ role }) => role === "assistant").content).toBe(`reply ${number}`);
      expect(messages.filter(({ callId }) => callId?.startsWith(`${number}.`))).toHaveLength(
        turns[number].calls.length,
      );
      if (spoke >= 0) {
        const latest = request.sources.findLast(({ kind }) => kind === "input");
        expect(latest.message.content).toMatch(`said ${spoke}.${turns[spoke].said.length - 1} `);
      }

      const places = request.sources.flatMap(({ key }) => key.match(/\d+$/)?.map(Number) ?? []);
      const added = turns.reduce((sum, { calls, said }) => sum + 1 + calls.length + said.length, 0);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(places.length + [...leftOut].filter((key) => key !== "plan").length).toBe(added);
    },
    { switchesOff: false },
  );
});

test("the latest result is cut to fit, so that the model knows that it made the call", () => {
  const conversation = new Conversation();
  conversation.addExchange(
    replyEntry({ role: "assistant", content: "", calls: [{ id: "a", name: "t", arguments: "{}" }] }),
    resultEntry({ role: "tool", callId: "a", name: "t", content: `first ${words(900)}last`, isError: false }),
  );
  const settings = settingsOf({ task: "", limits: { contextTokens: 200 } });
  const request = new ContextWindow(conversation).fit({ settings, tools: [], pinned: [] });

  expect(request.sources.at(-1).message.content).toMatch(/^first .*characters cut.*last$/s);
  expect(estimateRequest(request)).toBeLessThanOrEqual(200);
});

const tight = { limits: { contextTokens: 1500 }, files: { a: words(600), b: words(600), c: words(600) } };
const read = (path) => call("view_file", { path });

test.each(["function-calling", "react"])("in %s, a follow-up outlasts three reads, whole", async (loop) => {
  const followUp = `Count them. ${words(100)}Exactly.`;
  const script = [{ say: "Hello." }, read("a"), read("b"), read("c"), done];
  const { requests } = await play({ ...tight, loop, script, user: [{ followUp }] });

  expect(requests.at(-1).sources.find(({ kind }) => kind === "input").message.content).toBe(followUp);
  expect(estimateRequest(requests.at(-1))).toBeLessThanOrEqual(1500);
});

test("steering does not push out the latest result", async () => {
  const files = { a: `first ${words(3000)}last` };
  const { requests } = await play({ ...tight, files, script: [read("a"), done], user: [{ steer: "Hurry.", turn: 1 }] });
  const [result, steering] = messagesOf(requests.at(-1)).slice(-2);

  expect([result.content, steering.content]).toEqual([expect.stringMatching(/first .*cut.*last$/s), "Hurry."]);
});

test("a large call is cut down, and keeps its path and its result", async () => {
  const script = [call("write_file", { path: "big.txt", content: words(4000) }), done];
  const { requests } = await play({ ...tight, tools: ["write_file"], script });
  const [reply, result] = messagesOf(requests.at(-1)).slice(-2);

  expect(JSON.parse(reply.calls[0].arguments)).toEqual({ path: "big.txt", content: expect.stringContaining("cut") });
  expect(result.content).toBe("Wrote big.txt.");
  expect(estimateRequest(requests.at(-1))).toBeLessThanOrEqual(1500);
});

test("a reflection is sent both its question and the error, however small the budget", async () => {
  const scenario = { loop: "react", reflections: ["Hm."], script: [read("gone"), done], limits: { contextTokens: 1 } };
  const { sources } = (await play(scenario)).requests.find(({ purpose }) => purpose === "reflect");

  expect(sources.map(({ kind }) => kind)).toEqual(["instructions", "task", "reply", "result", "feedback"]);
});

test("taking many exchanges at one go chooses what looking at each would", () => {
  const small = fc.nat(20);
  const shortTurn = fc.record({
    calls: fc.array(fc.record({ written: small, result: small }), { maxLength: 2 }),
    said: fc.oneof({ weight: 4, arbitrary: fc.constant([]) }, fc.array(small, { maxLength: 2 })),
    budget: fc.oneof(fc.constant(400), fc.integer({ min: 1, max: 800 })),
  });

  fc.assert(
    fc.property(fc.array(shortTurn, { maxLength: 20, size: "max" }), (turns) => {
      const conversation = new Conversation();
      const [quick, careful] = [new ContextWindow(conversation), new ContextWindow(conversation)];

      for (const [number, each] of turns.entries()) {
        const fit = (contextWindow, sourcesOff) => {
          const settings = { limits: { contextTokens: each.budget }, sourcesOff };
          return contextWindow.fit({ settings, tools: [], pinned: [] });
        };
        addTurn(conversation, number, each);

        // Once any key is switched off, a window looks at each exchange.
        expect(fit(quick, [])).toEqual(fit(careful, ["nothing"]));
      }
    }),
    { numRuns: 40 },
  );
});
