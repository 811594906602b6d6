// Runs a gateway for as long as the user's command runs, or until it is interrupted.

import { once } from "node:events";
import type { Answerer } from "../../gateway/answers/answerer";
import { Gateway } from "../../gateway/gateway";
import { interruption } from "../interruption";
import { listen } from "../listen";
import { pageFiles } from "../page-server";
import { checkWritable } from "../saving";
import { print, remark } from "../terminal";
import { BatchedLines } from "./batched";
import { environmentFor, runCommand } from "./command";
import type { GatewayFlags } from "./flags";
import { asideLine, exchangeLine } from "./log";
import { linkTo, usualPage } from "./page-link";
import { Recorder } from "./recorder";

export interface Attendance {
  flags: GatewayFlags & { pace?: number };
  command: string[];
  answerer?: Answerer;
  /** What is at the API's address, as in "The script is served". */
  offer: string;
  /** The files that `--out` must not replace. */
  inputs?: string[];
}

export interface Attended {
  /** It has stopped taking requests, and is the caller's to close. */
  gateway: Gateway;
  /** The command's exit status, if there was a command. */
  status?: number;
  isInterrupted: boolean;
  /** With a command, standard output is the command's alone. */
  say(text: string): void;
}

export async function attendAgent({ flags, command, answerer, offer, inputs = [] }: Attendance): Promise<Attended> {
  await checkWritable(flags.out, inputs);

  // A free port is what a test asks for, and a test has no use for the user's playground.
  const page = flags.page ?? (flags.port === 0 ? undefined : await usualPage());
  const say = command.length > 0 ? remark : print;
  const log = new BatchedLines(say);
  const gateway = gatewayFor(flags, answerer, page, log);
  const origin = await listen(gateway.server, flags.port);
  const signal = interruption();

  const link = linkTo({ origin, secret: gateway.secret }, page);
  say(`${offer} at ${gateway.url}\nWatch it at ${link}${command.length > 0 ? "" : "\nPress Ctrl+C to stop."}`);

  try {
    const env = environmentFor(gateway.url, flags.upstream !== undefined);
    const status = command.length > 0 ? await runCommand(command, env, signal) : void (await once(signal, "abort"));

    await gateway.stop();
    log.flush();
    return { gateway, status, say, isInterrupted: signal.aborted };
  } catch (error) {
    await gateway.close();
    throw error;
  }
}

function gatewayFor(
  { upstream, pace, hold, out, quiet, allowOrigin = [] }: Attendance["flags"],
  answerer: Answerer | undefined,
  page: string | undefined,
  log: BatchedLines,
): Gateway {
  const recorder = out ? new Recorder(out) : undefined;

  return new Gateway({
    answerer,
    upstream,
    pace,
    isPaused: hold,
    origins: [...allowOrigin, ...(page ? [new URL(page).origin] : [])],
    page: page ? undefined : pageFiles(),
    save: recorder && ((events, isLast) => recorder.keep(events, isLast)),
    onHold: ({ number }) => log.add(`#${number} is held. Let it go, or edit it, on the page.`),
    ...(!quiet && {
      onExchange: (exchange) => log.add(exchangeLine(exchange)),
      onAside: (aside) => log.add(asideLine(aside)),
    }),
  });
}
