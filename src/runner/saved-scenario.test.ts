// A run that is saved as a scripted scenario makes the same requests again, or says what it cannot hold.

import { expect, test } from "vitest";
import { ProblemError } from "../core/problem";
import { extendedUnless } from "../core/extended.fixture";
import { EXPORTS, omittedFrom } from "../formats/exports/list";
import { readScenario } from "../formats/scenario";
import { AWKWARD, viewsOf } from "../formats/transcripts/samples.fixture";
import { problem } from "../models/problems";
import { scriptedModel } from "../models/scripted/model";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { loadBundled } from "../scenarios/list";
import { compareRuns, isSame } from "../views/compare";
import { begin, call, checkRun, done, fork, outcomeOf, play } from "./run.fixture";

async function saveAndPlay(view) {
  const saved = readScenario(EXPORTS.scenario.write(view));
  const again = await play(saved);

  return {
    again,
    omitted: omittedFrom("scenario", view).map(({ code }) => code),
    isSameRun: compareRuns(view, again.view).pairs.every(isSame),
    failures: (await checkRun(again.view, saved.expect, sandbox)).failures,
  };
}

const looking = { script: [call("list_files"), call("list_files"), done] };
const PATCHES = [{ task: "Another task." }, { tools: ["view_file"] }, { limits: { maxSteps: 2 } }];

for (const name of ["weather", "react-recovery", "release-notes", "failing-step", "blocked-plan", "approval"]) {
  // The longest by far, and failing-step has the same loop.
  const options = { timeout: 60_000, ...extendedUnless(name !== "release-notes") };

  test(
    `${name}, with settings changed at any turn, passes its check and is the same run unless it says why not`,
    options,
    async () => {
      const parent = (await play(await loadBundled(name))).view;

      for (const { seq } of parent.turns.turns) {
        for (const patch of PATCHES) {
          const { view } = await fork(parent, seq, { kind: "settings", patch });
          const { isSameRun, omitted, failures } = await saveAndPlay(view);
          const place = `${JSON.stringify(patch)} at event ${seq}`;

          expect(isSameRun || omitted.length > 0, place).toBe(true);
          expect(failures, place).toEqual([]);
        }
      }
    },
  );
}

test("a limit that was raised after the run stopped is raised there", async () => {
  const run = begin({ ...looking, limits: { maxSteps: 1 } });
  await run.rest();
  run.changeSettings({ limits: { maxSteps: 5 } });
  run.say("followUp", "Go on.");

  expect(await saveAndPlay((await outcomeOf(run)).view)).toMatchObject({ isSameRun: true, omitted: [], failures: [] });
});

test("the message that continued a cancelled run comes at the same turn, and the cancel is named", async () => {
  const run = begin(looking, { paused: true });
  for (let step = 0; step < 2; step += 1) await run.rest().then(() => run.step());
  await run.rest();
  run.say("steer", "Dropped by the cancel.");
  run.cancel();
  await run.rest();
  run.say("followUp", "Go on.");

  const { view, requests } = await outcomeOf(run);
  const { again, ...outcome } = await saveAndPlay(view);
  expect(outcome).toMatchObject({ omitted: ["omits_cancel"], failures: [] });
  expect(again.requests.at(-1).sources).toEqual(requests.at(-1).sources);
});

test.each([
  ["release-notes", "create"],
  ["react-recovery", "reflect"],
])("in %s, a failed call to %s is named, and the script runs out there", async (name, purpose) => {
  const scenario = await loadBundled(name);
  const failure = new ProblemError(problem("scripted_error", { reason: "Down." }));
  const complete = (request, call) =>
    request.purpose === purpose ? Promise.reject(failure) : scriptedModel(scenario).complete(request, call);

  const { view } = await play(scenario, { model: { complete } });
  expect(await saveAndPlay(view)).toMatchObject({ omitted: ["omits_failure"], failures: [] });
});

test("a source that was switched off in an import is named, and no other is left out in its place", async () => {
  const [parent] = viewsOf(AWKWARD["system messages part-way"]);
  const result = parent.requests.at(parent.turns.turns[2].seq).sources.find(({ kind }) => kind === "result");
  const { view } = await fork(parent, parent.last, { kind: "settings", patch: { sourcesOff: [result.key] } });
  const { again, omitted } = await saveAndPlay(view);

  expect([omitted, again.requests.flatMap(({ dropped }) => dropped)]).toEqual([
    ["omits_system", "omits_sources_off"],
    [],
  ]);
});
