import { expect, test } from "vitest";
import { loopglass } from "./command.fixture";
import { loadSubject } from "./check-subject";

const LESSON = "docs/examples/lesson.yaml";

const refusal = (words) => ({ code: 2, stderr: expect.stringContaining(words) });

test.each(["run", "inspect", "replay", "merge"])("`%s` says that a lesson is one", async (command) => {
  expect(await loopglass(command, LESSON)).toMatchObject(refusal(`${LESSON}: This is a lesson.`));
});

test("a bundled lesson has a name that no scenario can have", async () => {
  expect(await loadSubject("lesson:hooks")).toMatchObject({ lesson: expect.stringContaining("exercise:") });
  await expect(loadSubject("lesson:weather")).rejects.toThrow("lesson:agent-loop");
  expect(await loopglass("run", "lesson:hooks")).toMatchObject(refusal("names a lesson"));
});
