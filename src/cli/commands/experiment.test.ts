// What `experiment` prints and writes, and how its shards merge.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { file, loopglass, pathOf } from "../command.fixture";
import { doubler, doubling, experiment, flagsFor, modelServer, numberIn, says } from "../doubling.fixture";

const EXAMPLE = "src/scenarios/loops-and-budgets.experiment.yaml";

test("the text says what a variant fixes and breaks, and stays short however many rows fail", async () => {
  const server = await modelServer((body) => {
    const n = numberIn(body);
    const isRight = body.messages[0].content === "Take care." ? n <= 10 : n === 11;
    return says(isRight ? `${n * 2}` : `No idea about ${n}.`);
  });
  const variants = [{ name: "Terse" }, { name: "Careful", system: "Take care." }];
  const { code, stdout } = await loopglass("experiment", experiment(60, { variants }), ...flagsFor(server));

  expect(code).toBe(0);
  expect(stdout).toContain('"Careful" against "Terse": fixes 10, breaks 1 of 60 rows. It passes more often (p = 0.012');
  expect(stdout).toMatch(/109 × .*\(Terse, Careful\)/);
  expect(stdout.split("\n").length).toBeLessThan(20);
});

test("one row gets no interval", async () => {
  const path = experiment(1, { variants: [{ name: "A" }, { name: "B" }], repeats: 3 });
  const { stdout } = await loopglass("experiment", path, ...flagsFor(await doubler()));

  expect(stdout).toContain("6 of 6 runs.");
  expect(stdout).not.toContain("interval");
});

test("the CSV has each run's answer, failed checks and variables, as text", async () => {
  const scenarios = [{ ...doubling, script: [{ say: "=1+1" }] }];
  const path = experiment(0, { scenarios, cases: [{ n: "007", twice: "14", cost: "@x" }] });
  await loopglass("experiment", path, "--csv", pathOf("out.csv"));
  const [head, row] = readFileSync(pathOf("out.csv"), "utf8").split("\r\n");

  expect(head).toMatch(/"ms","cost","case","answer","failed_checks","n","twice","vars.cost"$/);
  expect(row).toMatch(/,1,"'=1\+1","answerEquals: 14","'007","'14","'@x"$/);
});

test("a file of cases is never written over, and a missing one is named", async () => {
  const flags = flagsFor(await doubler());
  const over = await loopglass("experiment", experiment(2), ...flags, "--csv", pathOf("cases.csv"));
  const missing = await loopglass("experiment", experiment(2, { cases: "gone.csv" }), ...flags);

  expect(over).toMatchObject({ code: 2, stderr: expect.stringContaining("is also what the command reads") });
  expect(missing).toMatchObject({ code: 2, stderr: expect.stringContaining("gone.csv: There is no such file") });
});

test("shards from different servers are not merged", async () => {
  const path = experiment(2);
  const shards = [];
  for (const place of [1, 2]) {
    const flags = [...flagsFor(await doubler()), "--shard", `${place}/2`, "--json"];
    shards.push(file(`${place}.json`, (await loopglass("experiment", path, ...flags)).stdout));
  }

  expect(await loopglass("merge", ...shards)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("was run on another server"),
  });
});

test("shards merge to the result of one run, and a threshold sets the exit status", async () => {
  const withoutTimes = (text) => JSON.parse(text, (key, value) => (key === "ms" ? undefined : value));

  const whole = await loopglass("experiment", EXAMPLE, "--json", "--min-pass-rate", "0.9", "--csv", pathOf("all.csv"));
  for (const shard of [1, 2])
    file(`${shard}.json`, (await loopglass("experiment", EXAMPLE, "--json", "--shard", `${shard}/2`)).stdout);
  const merged = await loopglass("merge", pathOf("2.json"), pathOf("1.json"), "--json");

  expect([whole.code, merged.code]).toEqual([1, 0]);
  expect(withoutTimes(merged.stdout)).toEqual(withoutTimes(whole.stdout));
  expect(readFileSync(pathOf("all.csv"), "utf8").match(/\r\n/g)).toHaveLength(25);
  expect(await loopglass("merge", pathOf("1.json"))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("12 of the experiment's 24"),
  });

  file("bad.yaml", "variants: [{ name: a }]\nscenarios:\n  - wether\n");
  expect(await loopglass("experiment", pathOf("bad.yaml"))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/Line 3.*"weather"/),
  });
});
