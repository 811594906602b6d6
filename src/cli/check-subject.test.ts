import { expect, test } from "vitest";
import { printedBy } from "./command.fixture";
import { addInspect } from "./commands/inspect";
import { addMerge } from "./commands/merge";
import { addReplay } from "./commands/replay";
import { addRun } from "./commands/run";
import { loadSubject } from "./check-subject";

const LESSON = "docs/examples/lesson.yaml";

test.each([
  ["run", addRun],
  ["inspect", addInspect],
  ["replay", addReplay],
  ["merge", addMerge],
])("`%s` says that a lesson is one", async (command, add) => {
  await expect(printedBy(add, command, LESSON)).rejects.toThrow(`${LESSON}: This is a lesson.`);
});

test("a bundled lesson has a name that no scenario can have", async () => {
  expect(await loadSubject("lesson:hooks")).toMatchObject({ lesson: expect.stringContaining("exercise:") });
  await expect(loadSubject("lesson:weather")).rejects.toThrow("lesson:agent-loop");
  await expect(printedBy(addRun, "run", "lesson:hooks")).rejects.toThrow("names a lesson");
});
