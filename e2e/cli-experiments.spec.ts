// An experiment's results outlive its process, and may be shared by two.

import { appendFileSync, writeFileSync } from "node:fs";
import { loopglass, start } from "./support/cli";
import { modelServer, says } from "./support/model";
import { expect, test } from "./support/test";

const pathOf = (name) => test.info().outputPath(name);

function file(name, value) {
  writeFileSync(pathOf(name), typeof value === "string" ? value : JSON.stringify(value));
  return pathOf(name);
}

const doubling = { task: "Double {{n}}.", tools: [], expect: { answerEquals: "{{twice}}" } };
const numberIn = ({ messages }) => Number(/\d+/.exec(messages.at(-1).content)[0]);
const doubler = () => modelServer((body) => says(`${numberIn(body) * 2}`));
const flagsFor = ({ url }) => ["--base-url", url, "--model", "m"];

function experiment(count) {
  file("cases.csv", ["n,twice", ...Array.from({ length: count }, (_, at) => `${at + 1},${at * 2 + 2}`)].join("\n"));
  return file("e.json", {
    scenarios: [doubling],
    cases: "cases.csv",
    variants: [{ name: "A" }],
    concurrency: 1,
  });
}

test("after a kill, the same command repeats no finished run", async () => {
  const asked = [];
  const server = await modelServer((body) => {
    if (asked.push(numberIn(body)) !== 4) return says(`${numberIn(body) * 2}`);

    killed.child.kill("SIGKILL");
    return new Promise(() => {});
  });
  const args = ["experiment", experiment(6), ...flagsFor(server), "--out", pathOf("out.jsonl"), "--json"];
  const killed = start(args);
  await killed.ended;
  appendFileSync(pathOf("out.jsonl"), '{"fingerprint":"torn');

  const { code, stdout, stderr } = await loopglass(...args);
  expect([code, stderr]).toEqual([0, "Reused 3 of 6 runs.\n"]);
  expect(JSON.parse(stdout).trials.map(({ answer }) => answer)).toEqual(["2", "4", "6", "8", "10", "12"]);

  const again = await loopglass(...args);
  expect([again.stderr, JSON.parse(again.stdout)]).toEqual(["Reused 6 of 6 runs.\n", JSON.parse(stdout)]);
  expect(asked).toEqual([1, 2, 3, 4, 4, 5, 6]);
});

test("two shards may write one file at once, and it merges", async () => {
  const args = ["experiment", experiment(40), ...flagsFor(await doubler()), "--out", pathOf("out.jsonl")];
  await Promise.all(["1/2", "2/2"].map((shard) => loopglass(...args, "--shard", shard)));

  expect(await loopglass("merge", pathOf("out.jsonl"))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("40/40"),
  });
});
