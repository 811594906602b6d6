// Whatever is wrong with the arguments ends in a message and an exit status.

import { expect, test } from "vitest";
import { loopglass } from "./command.fixture";

test.each(["run wether", "run weather --model m", "replay README.md", "inspect docs", "test nowhere"])(
  "`%s` is bad input, with no stack trace",
  async (line) => {
    expect(await loopglass(...line.split(" "))).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/^error: (?![^]*\n\s+at )/),
    });
  },
);
