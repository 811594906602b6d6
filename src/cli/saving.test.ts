// A file that cannot be written is refused before any work is done.

import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { file, loopglass, pathOf } from "./command.fixture";

const scenario = { task: "Answer.", script: [{ say: "Kept." }], expect: { answerContains: "Kept" } };

test("every command refuses a file that it cannot write, before it starts", async () => {
  const experiment = file("e.json", { scenarios: [scenario], variants: [{ name: "v" }] });
  const results = file("results.json", (await loopglass("experiment", experiment, "--json")).stdout);

  for (const args of [
    ["run", file("s.json", scenario), "--out"],
    ["check", pathOf("s.json"), "--junit"],
    ["experiment", experiment, "--csv"],
    ["merge", results, "--csv"],
  ]) {
    expect(await loopglass(...args, pathOf("s.json/out"))).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/^error: .*A file stands where a folder is needed.\n$/),
    });
  }
});

test("a link to the input is not written through", async () => {
  symlinkSync(file("s.json", scenario), pathOf("link.json"));
  const { stderr } = await loopglass("run", pathOf("s.json"), "--out", pathOf("link.json"));

  expect(stderr).toContain("is also what the command reads");
});
