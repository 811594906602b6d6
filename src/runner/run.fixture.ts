// Short ways for tests to run a scenario on the real engine, tools and sandbox.

import { handoverOf } from "../journal/start";
import { scriptedModel } from "../models/scripted/model";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { reportOf } from "../views/report";
import { RunView } from "../views/run-view";
import { assessmentOf, checksOf, recheck } from "./checks/assess";
import { forkJournal } from "./fork";
import { newJournal, openRun } from "./session";

export const servicesFor = (scenario, model = scriptedModel(scenario)) => ({ model, sandbox, code: sandbox });

export function begin(partial, { model = undefined, ...options } = {}) {
  const scenario = { task: "Do the task.", ...partial };
  return openRun(newJournal(scenario, "embedded"), servicesFor(scenario, model), options);
}

export async function outcomeOf(run) {
  await run.rest();
  const view = new RunView(run.events);
  const requests = view.turns.turns.map(({ seq }) => view.requests.at(seq));

  return { ...reportOf(view), view, requests, plan: view.plans.at(-1)?.plan };
}

export const play = (partial, options = {}) => outcomeOf(begin(partial, options));

/** Goes on with a journal, on the script that it holds unless a model is given. */
export const resume = (events, { model = undefined, ...options } = {}) =>
  openRun(events, servicesFor(handoverOf(events).scenario, model), options);

export const fork = (view, cursor, change, options = {}) =>
  outcomeOf(resume(forkJournal(view, cursor, change), options));

/** How a run falls short of these expectations, whatever its own were. */
export async function checkRun(view, expect, box = sandbox) {
  const services = { ...servicesFor(view.start.scenario), sandbox: box };
  const checked = await recheck(view.events, expect, services);

  return assessmentOf(checked, await checksOf(checked, services));
}

export const call = (tool, args = {}, id = undefined) => ({ calls: [{ tool, args, id }] });
export const done = { say: "Done." };

export const echo = {
  name: "echo",
  parameters: { type: "object", properties: { text: { type: "string" } }, required: ["text"] },
  code: "return `heard ${args.text}`;",
};

export const brokenSum = {
  "sum.js": "export const sum = (a, b) => a - b;\n",
  "sum.test.js": 'import { sum } from "./sum.js";\ntest("adds", () => expect(sum(2, 3)).toBe(5));\n',
};
