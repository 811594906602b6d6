// just-bash's `sed -i` and `tee` say "No such file or directory" whatever kept them from writing.
// These stand in front of them, and give the true reason.

import { defineCommand, type Command } from "just-bash/browser";
import { failure } from "../programs/program";

const NAMES = ["sed", "tee"];

export function writers(): { commands: Command[]; onRefusal(error: Error): void } {
  const reasons: string[] = [];

  const commands = NAMES.map((name) =>
    defineCommand(name, async (args, { origCommand }) => {
      reasons.length = 0;
      const result = (await origCommand?.(args)) ?? failure(`${name}: command not found`);
      const stderr = result.stderr.replace(/No such file or directory/g, (guess) => reasons.shift() ?? guess);

      return { ...result, stderr };
    }),
  );

  return { commands, onRefusal: ({ message }) => void reasons.push(message) };
}
