// When one of just-bash's commands starts another, as in `NODE_ENV=test sh all.sh`, exported variables are lost.
// These stand in front of such commands, and remember the variables while they run.

import { defineCommand, type Command } from "just-bash/browser";
import type { Place } from "../programs/invocation";
import { failure } from "../programs/program";
import { leadingAssignments } from "../programs/wrappers";

const NAMES = ["env", "sh", "bash", "time", "timeout", "xargs", "find"];

export function launchers(): { commands: Command[]; inherited(): Place["env"] } {
  let inherited: Place["env"] = {};

  const commands = NAMES.map((name) =>
    defineCommand(name, async (args, { exportedEnv, origCommand }) => {
      const outer = inherited;
      inherited = { ...outer, ...exportedEnv, ...(name === "env" && leadingAssignments(args).env) };

      try {
        return (await origCommand?.(args)) ?? failure(`${name}: command not found`);
      } finally {
        inherited = outer;
      }
    }),
  );

  return { commands, inherited: () => inherited };
}
