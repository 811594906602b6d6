// The page's commands for runs. Each names its run, so that one that comes late cannot land on another.

import type { FileChange, FileEdit } from "../core/files";
import type { ForkChange } from "../core/fork";
import type { AssistantMessage } from "../core/messages";
import { ProblemError } from "../core/problem";
import type { SettingsPatch } from "../core/scenario";
import type { Run } from "../engine/run";
import type { JournalEvent, Queue } from "../journal/events";
import { forkJournal } from "../runner/fork";
import { loopFor, newJournal } from "../runner/session";
import { RunView } from "../views/run-view";
import type { Draft } from "../workspace/draft";
import { problem } from "../workspace/problems";
import type { RunInfo } from "./exchange";
import type { RunContents } from "./kept-run";
import { addRun, anySessionOf, deleteRun, openRun, renameRun, sessionOf, setControls, shelf } from "./open-run";
import { sandboxesOfRun } from "./packages";
import { describeChange } from "./run-info";

async function drive(id: string, command: (run: Run) => void | Promise<void>): Promise<void> {
  await (await sessionOf(id)).drive(command);
}

/** Those that make a run return its id. It waits, paused, to be opened. */
export const runCommands = {
  async create({ scenario, reverts }: Draft, about: { scenarioId?: string; title?: string }): Promise<string> {
    const journal = newJournal(scenario, scenario.sandbox ?? "embedded");
    await sandboxesOfRun(journal);

    return addRun(journal, about, reverts);
  },

  /** For a run that is not in the database: one made for a lesson, or one that outlived a crash unsaved. */
  add: (events: JournalEvent[], title?: string, reverts?: FileChange[]): string => addRun(events, { title }, reverts),

  async fork(id: string, seq: number, change: ForkChange): Promise<string> {
    const { info, events, reverts } = (await anySessionOf(id)).run;
    const view = new RunView(events);
    const parent = { id, seq, turn: view.turnAt(seq)?.number, change: describeChange(change, view.scenarioAt(seq)) };
    const about = { title: info.title, scenarioId: info.scenarioId, parent };
    const journal = forkJournal(view, seq, change);

    // A fork that could never go on is refused before it is stored.
    loopFor(journal);
    await sandboxesOfRun(journal);
    return addRun(journal, about, reverts);
  },

  openRun,
  renameRun,
  deleteRun,
  setControls,
  listRuns: (): Promise<RunInfo[]> => shelf.list(),
  hasRun: (id: string): Promise<boolean> => shelf.has(id),
  loadRun: (id: string): Promise<RunContents> => shelf.read(id),

  resume: (id: string): Promise<void> => drive(id, (run) => run.resume()),
  step: (id: string): Promise<void> => drive(id, (run) => run.step()),
  pause: (id: string): Promise<void> => drive(id, (run) => run.pause()),
  cancel: (id: string): Promise<void> => drive(id, (run) => run.cancel()),
  review: (id: string): Promise<void> => drive(id, (run) => run.review()),
  withdraw: (id: string, input: number): Promise<void> => drive(id, (run) => run.withdraw(input)),
  changeSettings: (id: string, patch: SettingsPatch): Promise<void> => drive(id, (run) => run.changeSettings(patch)),

  reply: async (id: string, request: number, message: AssistantMessage): Promise<void> =>
    (await sessionOf(id)).model.reply(request, message),

  async say(id: string, queue: Queue, text: string): Promise<void> {
    const session = await sessionOf(id);

    await session.drive(async (run) => {
      const isStopped = session.run.info.stopReason !== undefined;
      if (isStopped) {
        // A message does not wait for a judge or a simulated user, whose work it would set aside.
        run.cancel();
        await run.rest();
      }

      run.say(queue, text);
      if (isStopped) run.resume();
    });
  },

  approve: (id: string, of: number, approved: boolean, reason?: string): Promise<void> =>
    drive(id, (run) => {
      run.approve(of, approved, reason);
      run.resume();
    }),

  answer: (id: string, of: number, answer: string): Promise<void> =>
    drive(id, (run) => {
      run.answer(of, answer);
      run.resume();
    }),

  /** Resolves to the number of an event by which the edit has been made. */
  async changeFiles(id: string, edit: FileEdit): Promise<number> {
    const session = await sessionOf(id);
    const { events } = session.run;

    await session.drive(async (run) => {
      await run.editFiles(edit);
      // A run that was closed while the edit waited for a tool keeps no more of its engine's events.
      if (events.length < run.events.length) throw new ProblemError(problem("edit_too_late"));
    });
    return events.length - 1;
  },
};
