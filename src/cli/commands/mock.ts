// `loopglass mock`: answers the user's own agent from a script or a recording, and judges it.

import type { Command } from "commander";
import type { Check } from "../../core/checks";
import { verdictOf } from "../../core/verdict";
import { problem } from "../../gateway/problems";
import { loadAnswerer } from "../agent/answerer";
import { attendAgent, type Attended } from "../agent/attendance";
import { addPattern, parseUpstream, withGatewayFlags, type GatewayFlags } from "../agent/flags";
import { checksSummary } from "../check-lines";
import { EXIT, exitWith } from "../exit-status";
import { numberFrom } from "../flags";
import { nodeSandboxes } from "../services";

const FASTEST_PACE = 100_000;

interface Flags extends GatewayFlags {
  ignore?: RegExp[];
  pace?: number;
}

export function addMock(program: Command): void {
  const command = program
    .command("mock")
    .description("answer your own agent from a script or a recording, and judge it")
    .argument("<file>", "a scenario, a bundled scenario's name, or a run file")
    .option("--pace <tokens>", "send this many tokens a second, and not all at once", numberFrom(1, FASTEST_PACE))
    .option("--ignore <pattern>", "in a replay, mask what matches this regular expression; may be repeated", addPattern)
    .option("--upstream <url>", "in a replay, go live at this server from the first difference", parseUpstream)
    .option("--out <run>", "save the run file");

  withGatewayFlags(command).action(mock);
}

async function mock(name: string, command: string[], flags: Flags): Promise<void> {
  const answerer = await loadAnswerer(name, { ignore: flags.ignore, goesLive: flags.upstream !== undefined });
  const offer = answerer.scenario ? "The script is served" : "The recording is served";
  const attended = await attendAgent({ flags, command, answerer, offer, inputs: [name] });

  const { gateway, say } = attended;
  const checks = [...(await gateway.judge(nodeSandboxes())), ...commandChecks(attended)];
  await gateway.close(checks);

  say(checksSummary(checks));
  exitWith(verdictOf(checks).outcome === "passed" ? EXIT.success : EXIT.failed);
}

/** A command that was told to stop has not had its say, whatever it exits with. */
function commandChecks({ status, isInterrupted }: Attended): Check[] {
  if (status === undefined) return [];

  const fault = isInterrupted
    ? problem("agent_interrupted")
    : status === 0
      ? undefined
      : problem("agent_failed", { status });
  return [{ kind: "command", subject: "", outcome: fault ? "failed" : "passed", problem: fault }];
}
