// The page's commands for the open run.

import type { JournalEvent, Queue } from "../core/events";
import type { FileChange } from "../core/files";
import type { ForkChange } from "../core/fork";
import type { AssistantMessage } from "../core/messages";
import { ProblemError } from "../core/problem";
import type { SandboxKind } from "../core/sandbox";
import type { Scenario } from "../core/scenario";
import type { Controls, RunInfo, SessionUpdate } from "../core/session";
import type { SettingsPatch } from "../core/settings";
import type { Run } from "../engine/run";
import { adoptImport } from "../runner/adopt";
import { forkJournal } from "../runner/fork";
import { newJournal } from "../runner/session";
import { RunView } from "../views/run-view";
import { problem } from "./problems";
import { deleteRun, describeRun, loadRun } from "./run-store";
import { sandboxesFor } from "./sandboxes";
import { Session, type Surroundings } from "./session";

let controls: Controls = { model: { kind: "scripted" }, speed: 1, breakpoints: {} };
let send: Surroundings["send"] = () => Promise.resolve();
let session: Session | undefined;
let switching: Promise<unknown> = Promise.resolve();

export function connectRuns(listener: (update: SessionUpdate) => Promise<void>): void {
  send = listener;
}

export function currentSession(): Session {
  if (!session) throw new ProblemError(problem("no_run_open"));
  return session;
}

/** One at a time, so that two quick clicks cannot leave a run going that nobody has open. */
function replaceSession<Next extends Session | undefined>(make: () => Next | Promise<Next>): Promise<Next> {
  const switched = switching.then(async () => {
    await session?.close();
    session = undefined;

    const next = await make();
    session = next;
    await next?.open();
    return next;
  });

  switching = switched.catch(() => {});
  return switched;
}

/** A command may arrive while its run is still being opened. */
async function withEngine(act: (run: Run) => void | Promise<void>): Promise<void> {
  await switching;
  await act(currentSession().engine());
}

function show(info: RunInfo, events: JournalEvent[], isStored: boolean): Session {
  return new Session(info, events, isStored, { controls: () => controls, send: (update) => send(update) });
}

export function addRun(events: JournalEvent[], rest: Partial<RunInfo>): Promise<Session> {
  return replaceSession(() => show(describeRun(events, rest), events, false));
}

export const runCommands = {
  setControls(next: Controls): void {
    controls = next;
    session?.applyControls();
  },

  async start(
    scenario: Scenario,
    sandbox: SandboxKind,
    about: Pick<RunInfo, "scenarioId"> & { title?: string },
    go: "resume" | "step",
  ): Promise<void> {
    (await addRun(newJournal(scenario, sandbox), about)).engine()[go]();
  },

  async open(id: string): Promise<void> {
    await replaceSession(async () => {
      const { info, events } = await loadRun(id);
      return show(info, events, true);
    });
  },

  /** For a run that is not in the database: one made for a lesson, or one that outlived a crash unsaved. */
  add: async (events: JournalEvent[], title?: string): Promise<string> => (await addRun(events, { title })).info.id,

  close: (): Promise<undefined> => replaceSession(() => undefined),

  async deleteRun(id: string): Promise<void> {
    if (session?.info.id === id) await runCommands.close();
    await deleteRun(id);
  },

  async fork(seq: number, change: ForkChange): Promise<void> {
    const { info, events } = currentSession();
    const original = new RunView(events);
    const { view, cursor } = original.start.imported
      ? await adoptImport(original, seq, sandboxesFor("embedded"))
      : { view: original, cursor: seq };

    const parent = { id: info.id, seq, turn: original.turnAt(seq)?.number };
    const about = { title: info.title, scenarioId: info.scenarioId, parent };
    (await addRun(forkJournal(view, cursor, change), about)).engine().resume();
  },

  resume: (): Promise<void> => withEngine((run) => run.resume()),
  step: (): Promise<void> => withEngine((run) => run.step()),
  pause: (): Promise<void> => withEngine((run) => run.pause()),
  cancel: (): Promise<void> => withEngine((run) => run.cancel()),
  withdraw: (input: number): Promise<void> => withEngine((run) => run.withdraw(input)),
  changeSettings: (patch: SettingsPatch): Promise<void> => withEngine((run) => run.changeSettings(patch)),
  reply: (request: number, message: AssistantMessage): void => currentSession().reply(request, message),

  say: (queue: Queue, text: string): Promise<void> =>
    withEngine(async (run) => {
      const isStopped = currentSession().info.stopReason !== undefined;
      if (isStopped) await run.rest();

      run.say(queue, text);
      if (isStopped) run.resume();
    }),

  approve: (of: number, approved: boolean, reason?: string): Promise<void> =>
    withEngine((run) => {
      run.approve(of, approved, reason);
      run.resume();
    }),

  answer: (of: number, answer: string): Promise<void> =>
    withEngine((run) => {
      run.answer(of, answer);
      run.resume();
    }),

  changeFiles: (changes: FileChange[]): Promise<void> =>
    withEngine(async (run) => {
      run.pause();
      await run.rest();
      run.changeFiles(changes);
    }),
};
