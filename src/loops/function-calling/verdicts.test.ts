import { expect, test } from "vitest";
import { messagesOf } from "../../core/request";
import { call, done, play } from "../../runner/run.fixture";

const final = { name: "final", result: "F", terminate: true };
const onFirstTurn = (verdict) => ({ finishTurn: `if (turn === 1) return "${verdict}";` });
const followUp = [{ followUp: "More." }];

test.each([
  ["a tool ends the run", {}, "terminated", 1],
  ["a hook overrules the tool", { hooks: onFirstTurn("continue") }, "final_answer", 2],
  ["a follow-up overrules the tool", { user: followUp }, "final_answer", 2],
  ["a hook that ends the run overrules a follow-up", { hooks: onFirstTurn("end"), user: followUp }, "terminated", 1],
])("after calls, %s", async (_name, scenario, stopReason, modelCalls) => {
  const outcome = await play({ tools: [final], script: [call("final"), done], ...scenario });

  expect(outcome).toMatchObject({ stopReason, modelCalls });
});

test("a hook that ends the run overrules the guard, and keeps the answer", async () => {
  const outcome = await play({ loop: "coding", hooks: onFirstTurn("end"), script: [done] });

  expect(outcome).toMatchObject({ stopReason: "terminated", answer: "Done." });
});

test("a turn that a hook forces also delivers a waiting follow-up", async () => {
  const { requests } = await play({ hooks: onFirstTurn("continue"), user: followUp, script: [done, done] });

  expect(requests).toHaveLength(2);
  expect(messagesOf(requests[1]).at(-1).content).toBe("More.");
});
