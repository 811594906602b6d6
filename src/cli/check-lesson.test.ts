// `check` on a teacher's lesson file.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { file, loopglass, pathOf } from "./command.fixture";

const EXAMPLE = "docs/examples/lesson.yaml";
const LESSON = readFileSync(EXAMPLE, "utf8");
const FLAWED = LESSON.replace("turn: 1", "turn: 9")
  .replace("{ tool: get_weather, ok: true }", "{ tool: get_wether, ok: true }")
  .replace('=== "Paris"', '=== "Lyon"');

test("`check` tests lessons beside scenarios, and fails on a mistake", async () => {
  const flawed = file("flawed.yaml", FLAWED);
  const misspelt = file("misspelt.yaml", LESSON.replace("exercise:", "excercise:"));
  const report = pathOf("junit.xml");

  const passing = await loopglass("check", EXAMPLE, "weather", "lesson:agent-loop");
  expect(passing).toMatchObject({ code: 0, stdout: expect.stringContaining("3 of 3 passed.") });
  expect(passing.stdout).toContain("Tried in English: 2 steps.");
  expect(passing.stdout).toContain("The question's answer is choice 2: The loop");

  const failing = await loopglass("check", flawed, misspelt, "--junit", report);
  expect(failing).toMatchObject({ code: 1, stdout: expect.stringContaining('Did you mean "exercise"?') });
  expect(readFileSync(report, "utf8")).toMatch(/tests="2" failures="2"[^]*Line 6, steps\[0\].turn/);
});
