// What follows a stop: a simulated user may go on with the run, and if nobody does, the run is checked.

import type { AfterStop, Run } from "../engine/run";
import { handoverOf } from "../journal/start";
import { RunView } from "../views/run-view";
import { isCheckable, runChecks } from "./checks/assess";
import type { Services } from "./services";
import { nextMove } from "./simulated-user";
import { dueSimulation, failureOfUser } from "../views/user-turns";

/** What the journal already holds, a failure included, is done again only on request. */
export function reviewerOf(run: Run, services: Services): AfterStop | undefined {
  const { expect, output, user } = handoverOf(run.events).scenario;
  if (!expect && !output && !user?.some(({ simulate }) => simulate !== undefined)) return undefined;

  const view = new RunView();
  const current = (): RunView => {
    for (const event of run.events.slice(view.events.length)) view.add(event);
    return view;
  };

  /** One user's leaving may give the next its turn. A message aborts the signal, as the run then goes on. */
  async function converse(signal: AbortSignal): Promise<void> {
    for (let due; !signal.aborted && (due = dueSimulation(current()));) {
      const { message, asked, problem } = await nextMove(view, due.persona, services, signal);
      if (signal.aborted) return;
      if (message !== undefined) return run.say("followUp", message, due.entry, asked);

      run.conclude({ type: "user.left", entry: due.entry, asked, ...(problem && { problem }) });
      if (problem) return;
    }
  }

  return async (signal, isRequested) => {
    if (!isRequested && current().checks) return;
    if (isRequested || !failureOfUser(run.events)) await converse(signal);
    if (signal.aborted || !isCheckable(current())) return;

    const checks = await runChecks(view, services, signal);
    if (!signal.aborted) run.conclude({ type: "run.checked", checks });
  };
}
