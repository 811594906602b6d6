// `run` with a loop of the user's own.

import { expect, test } from "vitest";
import { file, loopglass } from "../command.fixture";

test("the mistake of a loop in a file of its own is reported with its line", async () => {
  const code = file("loop.ts", "export default () => {\n  console.log('Here.');\n  missing();\n};");

  expect(await loopglass("run", "weather", "--code", code)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Here\.[^]*Line 3: ReferenceError/),
  });
});
