// Which run this Worker has open for its page. Adding a run does not open it: the page's address alone decides that.

import type { FileChange } from "../core/files";
import { ProblemError } from "../core/problem";
import type { JournalEvent } from "../journal/events";
import type { AgentSession } from "./agent-session";
import type { Controls, RunInfo, RunListener } from "./exchange";
import type { KeptRun } from "./kept-run";
import { problem } from "./problems";
import { describeRun } from "./run-info";
import { updateInfo } from "./run-store";
import { Session, type Surroundings } from "./session";
import { Shelf } from "./shelf";

let controls: Controls = { model: { kind: "scripted" }, servers: {}, speed: 1, breakpoints: {} };
let page: RunListener | undefined;
let session: Session | AgentSession | undefined;
/** The outside agents that this Worker hears, whether or not the page has their runs open. */
const agents = new Map<string, AgentSession>();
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
    await tidy(id);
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
    await stopHearing(id);

    await shelf.delete(id).catch(async (error: unknown) => {
      // The page still shows it.
      if (id === open) await openSession(id).catch(() => {});
      throw error;
    });
    await tidy(open);
  });
}

async function openSession(id: string): Promise<void> {
  const run = await shelf.take(id);

  session = agents.get(id) ?? (await hearAgentOf(run)) ?? new Session(run, surroundings);
  await session.open();
}

/** Nothing, unless an outside agent is still making the run. */
async function hearAgentOf(run: KeptRun): Promise<AgentSession | undefined> {
  const { id, gateway } = run.info;
  if (!gateway) return undefined;

  const { AgentSession } = await import("./agent-session");
  const agent = new AgentSession(run, gateway, surroundings, (isWhole) => void inTurn(() => afterAgent(run, isWhole)));
  if (await agent.listen()) return agents.set(id, agent).get(id);

  await markAsOver(run, false);
  return undefined;
}

/** An open run is opened again as it is stored, by this tab or by the one that has been keeping it. */
async function afterAgent(run: KeptRun, isWhole: boolean): Promise<void> {
  const { id } = run.info;
  const isOpen = session?.run === run;

  if (isOpen) await closeSession();
  await stopHearing(id);
  await markAsOver(run, isWhole);
  await tidy(session?.run.info.id);
  if (isOpen) await openSession(id);
}

async function stopHearing(id: string): Promise<void> {
  await agents.get(id)?.stopListening();
  agents.delete(id);
}

async function markAsOver(run: KeptRun, isWhole: boolean): Promise<void> {
  const change = { gateway: undefined, isCutShort: !isWhole };

  run.info = { ...run.info, ...change };
  await updateInfo(run.info.id, (info) => ({ ...info, ...change })).catch(() => {});
}

function tidy(open: string | undefined): Promise<void> {
  return shelf.tidy((id) => id === open || agents.has(id));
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
