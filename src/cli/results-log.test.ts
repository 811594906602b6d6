// `experiment --out` goes on from the results that still stand.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { file, loopglass, pathOf } from "./command.fixture";
import { doubler, experiment, flagsFor, modelServer, numberIn, says } from "./doubling.fixture";

test("saved results stand only for the same server and settings, wherever their rows have moved", async () => {
  const [server, other] = await Promise.all([doubler(), doubler()]);
  const run = (path, to = server) => loopglass("experiment", path, ...flagsFor(to), "--out", pathOf("out.jsonl"));
  await run(experiment(3));

  expect((await run(experiment(3), other)).stderr).toContain("Reused 0 of 3 runs.");
  expect((await run(experiment(3, { variants: [{ name: "A", temperature: 1 }] }))).stderr).toContain("Reused 0 of 3");

  const path = experiment(0);
  file("cases.csv", "n,twice\n9,18\n3,6\n1,2\n");
  expect((await run(path)).stderr).toContain("Reused 2 of 3 runs.");
  expect([server.requests.length, other.requests.length]).toEqual([7, 3]);

  const { trials } = JSON.parse((await loopglass("merge", pathOf("out.jsonl"), "--json")).stdout);
  expect(trials.map(({ index, answer }) => `${index}: ${answer}`)).toEqual(["0: 18", "1: 6", "2: 2"]);
});

test("a run that was not judged is tried again", async () => {
  const server = await modelServer((body) => {
    if (server.requests.length === 2) throw new Error("A bad moment.");
    return says(`${numberIn(body) * 2}`);
  });
  const args = ["experiment", experiment(3), ...flagsFor(server), "--out", pathOf("out.jsonl")];

  expect(await loopglass(...args)).toMatchObject({ code: 1, stdout: expect.stringContaining("1 × not judged") });
  expect(await loopglass(...args)).toMatchObject({ code: 0, stderr: "Reused 2 of 3 runs.\n" });
  expect(server.requests).toHaveLength(4);
});

test("a setting that the server refuses fails its variant and the command, and is tried again", async () => {
  const server = await modelServer((body) => {
    if (body.temperature > 1) throw new Error("temperature must be at most 1.");
    return says("2");
  });
  const path = experiment(1, { variants: [{ name: "A" }, { name: "Hot", temperature: 2 }] });
  const args = ["experiment", path, ...flagsFor(server), "--out", pathOf("out.jsonl")];

  expect(await loopglass(...args)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^1 × The server refused this variant's setting temperature: 2\..*\(Hot\)$/m),
  });
  expect((await loopglass(...args)).stderr).toBe("Reused 1 of 2 runs.\n");
});

test("--out leaves a file of another kind as it is, and --csv leaves --out's", async () => {
  const args = ["experiment", experiment(1), ...flagsFor(await doubler()), "--out"];
  const foreign = await loopglass(...args, file("notes.jsonl", '{"note":"Mine."}\n'));
  const shared = await loopglass(...args, pathOf("both"), "--csv", pathOf("both"));

  expect(foreign).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("left as it is") });
  expect(readFileSync(pathOf("notes.jsonl"), "utf8")).toBe('{"note":"Mine."}\n');
  expect(shared).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("Write to another file") });
});
