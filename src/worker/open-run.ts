// Which run this Worker has open for its page. Adding a run does not open it: the page's address alone decides that.

import type { FileChange } from "../core/files";
import { ProblemError } from "../core/problem";
import type { JournalEvent } from "../journal/events";
import type { AgentSession } from "./agent-session";
import type { Controls, RunInfo, RunListener } from "./exchange";
import type { KeptRun } from "./kept-run";
import { problem } from "./problems";
import { describeRun } from "./run-info";
import { forgetGateway } from "./run-store";
import { Session, type Surroundings } from "./session";
import { Shelf } from "./shelf";

let controls: Controls = { model: { kind: "scripted" }, servers: {}, speed: 1, breakpoints: {} };
let page: RunListener | undefined;
let session: Session | AgentSession | undefined;
let switching: Promise<unknown> = Promise.resolve();

const surroundings: Surroundings = { controls: () => controls, send: async (update) => page?.onUpdate(update) };

export const shelf: Shelf = new Shelf(() => {
  session?.publish();
  page?.onUnsavedRuns(shelf.hasUnsaved);
});

export function connectRuns(listener: RunListener): void {
  page = listener;
}

export function setControls(next: Controls): void {
  controls = next;
  session?.applyControls();
}

/** Returns its id. */
export function addRun(events: JournalEvent[], about: Partial<RunInfo>, reverts?: FileChange[]): string {
  return shelf.add({ info: describeRun(events, about), events, reverts });
}

/** A command may arrive while its run is still being opened, or after another has taken its place. */
export async function anySessionOf(id: string): Promise<Session | AgentSession> {
  await switching;
  if (session?.run.info.id !== id) throw new ProblemError(problem("no_run_open"));

  return session;
}

/** For a command to a loop of ours. */
export async function sessionOf(id: string): Promise<Session> {
  const open = await anySessionOf(id);
  if (open instanceof Session) return open;

  throw new ProblemError(problem("run_is_watched"));
}

/** With no id, closes the open run. */
export function openRun(id: string | undefined): Promise<void> {
  return inTurn(async () => {
    await closeSession();
    await shelf.tidy((each) => each === id);
    if (id !== undefined) await openSession(id);
  });
}

export async function renameRun(id: string, title: string): Promise<void> {
  await shelf.rename(id, title);
  session?.publish();
}

export function deleteRun(id: string): Promise<void> {
  return inTurn(async () => {
    const open = session?.run.info.id;
    if (id === open) await closeSession();

    await shelf.delete(id).catch(async (error: unknown) => {
      // The page still shows it.
      if (id === open) await openSession(id).catch(() => {});
      throw error;
    });
    await shelf.tidy((each) => each === open);
  });
}

async function openSession(id: string): Promise<void> {
  const run = await shelf.take(id);
  if (await watchAgentOf(run)) return;

  session = new Session(run, surroundings);
  await session.open();
}

/** Resolves to whether an outside agent is still making the run. */
async function watchAgentOf(run: KeptRun): Promise<boolean> {
  const { gateway, ...info } = run.info;
  if (!gateway) return false;

  const { AgentSession } = await import("./agent-session");
  const watching: AgentSession = new AgentSession(run, gateway, surroundings, () => void stopWatching(watching));
  session = watching;
  if (await watching.open()) return true;

  run.info = info;
  await forgetGateway(info.id).catch(() => {});
  return false;
}

/** The run is opened again as it is stored, by this tab or by the one that has been keeping it. */
function stopWatching(watching: AgentSession): Promise<void> {
  const { run } = watching;
  const { gateway, ...info } = run.info;

  return inTurn(async () => {
    if (session !== watching) return;

    run.info = info;
    await closeSession();
    await forgetGateway(info.id).catch(() => {});
    await shelf.tidy(() => false);
    await openSession(info.id);
  });
}

async function closeSession(): Promise<void> {
  await session?.close();
  session = undefined;
}

/** One at a time, so that two quick clicks cannot leave a run going that nobody has open. */
function inTurn(job: () => Promise<void>): Promise<void> {
  const done = switching.then(job);
  switching = done.catch(() => {});

  return done;
}
