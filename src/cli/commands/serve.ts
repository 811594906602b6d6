// `loopglass serve`: serves the built page on loopback.

import { createServer } from "node:http";
import type { Command } from "commander";
import { listen, portOption, SERVE_PORT } from "../listen";
import { pageFiles, requirePage } from "../page-server";
import { print } from "../terminal";

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the playground on this computer (the default command)")
    .addOption(portOption(SERVE_PORT))
    .action(serve);
}

async function serve({ port }: { port: number }): Promise<void> {
  requirePage();
  const origin = await listen(createServer(pageFiles()), port);

  print(`Loopglass is ready at ${origin}/\nPress Ctrl+C to stop.`);
}
