import { expect, test } from "vitest";
import { messagesOf } from "../../core/request";
import { begin, call, done, echo, outcomeOf, play } from "../../runner/run.fixture";

const react = (scenario) =>
  play({ loop: "react", tools: [echo, { name: "boom", code: "throw new Error('No.');" }], ...scenario });
const scratchpadOf = (request) => messagesOf(request).at(-1).content;

test("sends one growing text with no tools, and never an observation that the model wrote", async () => {
  const { requests } = await react({ script: [{ raw: "Action: Echo\nAction Input: hi\nObservation: a lie" }, done] });

  expect(requests[1]).toMatchObject({ tools: [], stop: ["\nObservation:"] });
  expect(scratchpadOf(requests[1])).toBe(
    "Question: Do the task.\nAction: Echo\nAction Input: hi\nObservation: heard hi\n",
  );
});

test("gives up after three unreadable replies in a row, and not after three in all", async () => {
  const hmm = { raw: "Hmm." };

  expect(await react({ script: [hmm, hmm, hmm, done] })).toMatchObject({
    stopReason: "invalid_model_output",
    modelCalls: 3,
  });
  expect(await react({ script: [hmm, hmm, call("echo", { text: "x" }), hmm, done] })).toMatchObject({
    answer: "Done.",
  });
});

test("a run that gave up gets three more tries when it is continued", async () => {
  const run = begin({ loop: "react", script: Array(7).fill({ raw: "Hmm." }) });
  await run.rest();
  run.say("followUp", "Try again.");

  expect(await outcomeOf(run)).toMatchObject({ stopReason: "invalid_model_output", modelCalls: 6 });
});

test("reflects on a tool's first two failures in a row, which cost no steps", async () => {
  const run = await react({
    reflections: ["One.", "Two.", "Three."],
    script: [call("boom"), call("boom"), call("boom"), done],
  });

  expect(run).toMatchObject({ steps: 4, modelCalls: 6 });
  expect(scratchpadOf(run.requests.at(-1)).match(/^Reflection: .*/gm)).toEqual([
    "Reflection: One.",
    "Reflection: Two.",
  ]);
});

test("uses an edited template", async () => {
  const { requests } = await react({ system: "S", prompts: { react: "{system}: {toolNames}" }, script: [done] });
  expect(messagesOf(requests[0])[0].content).toBe("S: echo, boom");
});
