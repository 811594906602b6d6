// `loopglass record`: passes the user's own agent's requests on to a real server, and keeps the run.

import type { Command } from "commander";
import { publicAddress } from "../../core/server-address";
import { attendAgent } from "../agent/attendance";
import { parseUpstream, withGatewayFlags, type GatewayFlags } from "../agent/flags";
import { warn } from "../terminal";

interface Flags extends GatewayFlags {
  upstream: string;
  out: string;
}

export function addRecord(program: Command): void {
  const command = program
    .command("record")
    .description("pass your own agent's requests on to a real server, and keep the run")
    .requiredOption("--upstream <url>", "the real server's address", parseUpstream)
    .requiredOption("--out <run>", "save the run file here");

  withGatewayFlags(command).action(record);
}

async function record(command: string[], flags: Flags): Promise<void> {
  const { gateway, status, say } = await attendAgent({ flags, command, offer: "The recorder listens" });
  const { requestCount: count } = gateway;
  await gateway.close();

  if (count === 0) warn(`The agent sent no model request to ${gateway.url}, so ${flags.out} was not written.`);
  else if (!process.exitCode)
    say(
      `Saved ${count === 1 ? "1 request" : `${count} requests`} to ${publicAddress(flags.upstream)} in ${flags.out}.`,
    );

  // A run that could not be saved has set a status of its own.
  if (status) process.exitCode = status;
}
