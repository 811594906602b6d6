import { expect, test, vi } from "vitest";
import { own } from "../loops/custom/code.fixture";
import { outcomeOf, servicesFor } from "../runner/run.fixture";
import { newJournal, openRun } from "../runner/session";
import { SessionModel } from "./session-model";

test("a person who plays the model answers each of the calls that a loop makes side by side", async () => {
  const body = `return (await Promise.all(["a", "b"].map(ask))).map(({ content }) => content).join();`;
  const scenario = { task: "Ask twice.", ...own(body) };
  const events = newJournal(scenario, "embedded");
  const model = new SessionModel(
    events,
    () => ({ model: { kind: "human" } }),
    vi.fn(),
    async () => {},
  );

  const run = openRun(events, servicesFor(scenario, model));
  await expect.poll(() => model.asks, { timeout: 20_000 }).toHaveLength(2);
  for (const seq of model.asks.toReversed()) {
    const content = run.events[seq].request.parts[0].message.content.toUpperCase();
    model.reply(seq, { role: "assistant", content, calls: [] });
  }

  expect((await outcomeOf(run)).answer).toBe("A,B");
});
