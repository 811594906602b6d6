// A saved scenario must pass its own expectations, however its run went.

import { expect, test } from "vitest";
import { begin, call, checkRun, done, outcomeOf, play } from "../runner/run.fixture";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { scenarioFrom } from "./to-scenario";

const write = call("write_file", { path: "a.txt", content: "agent" });
const asking = { tools: ["write_file"], policy: { write_file: "ask" }, script: [write, done] };

const endings = {
  "ran out of script": () => begin({ tools: ["write_file"], script: [write] }),

  async "was cancelled at an approval"() {
    const run = begin(asking);
    await run.rest();
    run.cancel();
    return run;
  },

  async "had its files edited by the user"() {
    const run = begin({ ...asking, policy: {} });
    await run.rest();
    await run.editFiles([
      { path: "a.txt", content: "user", expected: "agent" },
      { path: "new.txt", content: "user", expected: null },
    ]);
    return run;
  },
};

test.each(Object.entries(endings))("a run that %s", async (_name, make) => {
  const saved = scenarioFrom((await outcomeOf(await make())).view);

  expect((await checkRun((await play(saved)).view, saved.expect, sandbox)).failures).toEqual([]);
});
