// `test` runs a folder's tests in the embedded sandbox.

import { expect, test } from "vitest";
import { file, loopglass, pathOf } from "../command.fixture";

test("a folder's tests run, and a dependency is an error that points to WebContainer", async () => {
  const folder = pathOf("project");
  file("project/a.test.js", 'test("a", () => {});');
  file("project/b.test.js", 'require("left-pad");');

  expect(JSON.parse((await loopglass("test", folder, "a.test.js", "--json")).stdout)).toMatchObject({
    ok: true,
    passed: 1,
    failed: 0,
    skipped: 0,
  });
  expect(await loopglass("test", folder)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/left-pad.*WebContainer/),
  });
});
