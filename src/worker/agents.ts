// The page's commands for an outside agent.

import { ProblemError } from "../core/problem";
import type { Steering } from "../core/watching";
import { addRun, anySessionOf, shelf } from "./open-run";
import { problem } from "./problems";

/** Enough of a link's secret to name its run, and far too little to give the secret away. */
const ID_LENGTH = 8;

export const agentCommands = {
  /** Returns the id of the agent's run, which is kept from now on. A link can name a port, but never another host. */
  async watchAgent(port: string, secret: string): Promise<string> {
    const id = `agent-${secret.slice(0, ID_LENGTH)}`;
    if (await shelf.has(id).catch(() => false)) return id;

    const gateway = { origin: `http://127.0.0.1:${Number(port)}`, secret };
    const looking = new AbortController();
    const feed = await (await import("./agent-feed")).openFeed(gateway, looking.signal);
    looking.abort();

    if (!feed) throw new ProblemError(problem("agent_gone"));
    return addRun(feed.first.events, { id, gateway });
  },

  async steerAgent(id: string, steering: Steering): Promise<void> {
    const session = await anySessionOf(id);
    if (!("steer" in session)) throw new ProblemError(problem("agent_gone"));

    await session.steer(steering);
  },
};
