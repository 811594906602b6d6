import { EventSourceParserStream } from "eventsource-parser/stream";
import { describe, expect, test } from "vitest";
import { call, gateway, MANNERS, ORDERS, replaying, runAgent, scripted, system, user } from "./agent.fixture";

/** What the page does. */
async function watching({ origin, secret }) {
  const headers = { authorization: `Bearer ${secret}` };
  const { body } = await fetch(`${origin}/loopglass/watch`, { headers });
  const updates = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();

  async function until(holds) {
    for (;;) {
      const update = JSON.parse((await updates.read()).value.data);
      if (holds(update)) return update;
    }
  }

  return {
    until,
    held: async (number) => (await until(({ held }) => held[0]?.number === number)).held[0],
    steer: async (steering) =>
      (await fetch(`${origin}/loopglass/steer`, { method: "POST", headers, body: JSON.stringify(steering) })).status,
  };
}

const reply = (content, calls = []) => ({ role: "assistant", content, calls });

describe.each(MANNERS)("an agent on %j", (manner) => {
  test("acts on a reply that was edited while it was held, and the recording replays the edit", async () => {
    const rules = [{ when: { result: "asked" }, say: "A person will call." }];
    const recorder = await gateway({ upstream: (await scripted({ ...ORDERS, rules })).url });
    const page = await watching(recorder);
    const options = { ...manner, tools: { get_order: "lost", refund: "refunded", escalate: "asked" } };
    const edited = { answer: "A person will call.", ran: ["get_order", "escalate"] };

    await page.steer({ kind: "breakpoints", when: { tools: ["refund"] } });
    const agent = runAgent(recorder, options);
    expect((await page.held(2)).message.calls[0].name).toBe("refund");

    await page.steer({
      kind: "send",
      number: 2,
      message: reply("", [{ id: "mine", name: "escalate", arguments: "{}" }]),
    });
    expect(await agent).toEqual(edited);
    expect(recorder.view().turns.turns.map(({ ending }) => ending.edited)).toEqual([undefined, true, undefined]);
    expect(await runAgent(await replaying(recorder.view()), options)).toEqual(edited);
  });
});

test("a paused gateway holds each reply, and the user may answer where the script cannot", async () => {
  const mock = await scripted({ script: [call("refund")] }, { isPaused: true });
  const agent = runAgent(mock);
  const page = await watching(mock);

  await page.held(1);
  expect(await page.steer({ kind: "send", number: 1 })).toBe(204);
  expect((await page.held(2)).problem.message).toContain("no more replies");
  expect(await page.steer({ kind: "send", number: 1 })).toBe(409);

  await page.steer({ kind: "send", number: 2, message: reply("By hand.") });
  expect(await agent).toEqual({ answer: "By hand.", ran: ["refund"] });
  expect(mock.view().turns.turns[1].ending.origin).toBe("human");
});

test("a held reply is let go when the agent stops waiting, and is no answer", async () => {
  const mock = await scripted(ORDERS, { isPaused: true });
  const page = await watching(mock);
  const leaving = new AbortController();
  const asking = mock.post("/chat/completions", { messages: [user("Hi")] }, { signal: leaving.signal }).catch(() => {});

  await page.held(1);
  leaving.abort();
  await asking;
  await page.until(({ held }) => held.length === 0);

  const retrying = mock.chat([user("Hi")]);
  expect((await page.held(2)).firstNumber).toBe(1);

  await page.steer({ kind: "resume" });
  expect((await retrying).tool_calls[0].function.name).toBe("get_order");
});

test("a page is sent the journal afresh when the agent's own lane follows a side call", async () => {
  const mock = await scripted({ ...ORDERS, rules: [{ when: { system: "title" }, say: "Title" }] });
  const page = await watching(mock);
  const opening = ({ events: [first] }) => first?.scenario?.system;

  await mock.chat([system("Write a title."), user("Hi")]);
  expect(opening(await page.until(opening))).toBe("Write a title.");

  await runAgent(mock);
  expect(opening(await page.until(opening))).toBe("You handle orders.");
  expect(await page.steer({ kind: "nonsense" })).toBe(400);
});
