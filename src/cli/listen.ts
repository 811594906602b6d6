// What the command line's servers share: the `--port` option, and listening on loopback only.

import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { InvalidArgumentError, Option } from "commander";
import { ProblemError, problemOf } from "../core/problem";
import { problem } from "./cli-problems";

export const SERVE_PORT = 4780;

const LOOPBACK = "127.0.0.1";
const HIGHEST_PORT = 65_535;

export function portOption(defaultPort: number): Option {
  return new Option("-p, --port <number>", "port to listen on; 0 picks a free one")
    .default(defaultPort)
    .argParser(parsePort);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);

  throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
}

/** Resolves to the server's origin. A busy port is an error, because another port would have other browser storage. */
export async function listen(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const busy = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    const reason = problemOf(error).message;
    throw new ProblemError(busy ? problem("port_busy", { port }) : problem("port_refused", { port, reason }));
  }

  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}
