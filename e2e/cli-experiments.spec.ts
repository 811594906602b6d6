// Experiments on the command line: cases from a file, several servers, and results that outlive the process.

import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { loopglass, start } from "./support/cli";
import { listening, modelServer, says } from "./support/model";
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
const withKeys = (args, keys) => start(args, { env: { ...process.env, ...keys } }).ended;
const keysSentTo = ({ requests }) => [...new Set(requests.map(({ headers }) => headers.authorization))];

function experiment(count, fields = {}) {
  file("cases.csv", ["n,twice", ...Array.from({ length: count }, (_, at) => `${at + 1},${at * 2 + 2}`)].join("\n"));
  return file("e.json", {
    scenarios: [doubling],
    cases: "cases.csv",
    variants: [{ name: "A" }],
    concurrency: 1,
    ...fields,
  });
}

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

test("each server is sent its own key and no other, in its own protocol", async () => {
  const [usual, far, open] = await Promise.all([doubler(), modelServer(() => says("2")), doubler()]);
  const variants = [
    { name: "A", model: "a" },
    { name: "B", connection: "far-away" },
    { name: "C", connection: "open", model: "c" },
  ];
  const { code, stdout } = await withKeys(
    [
      ...["experiment", experiment(1, { variants }), "--json", "--base-url", usual.url],
      ...["--connection", `far-away=${far.url}`, "--connection", `open=${open.url}`],
      ...["--connection-model", "far-away=b", "--connection-api", "far-away=responses"],
    ],
    { OPENAI_API_KEY: "usual-key", LOOPGLASS_KEY_FAR_AWAY: "far-key" },
  );

  expect([code, JSON.parse(stdout).model, far.requests[0].url]).toEqual([0, "a, b, c", "/v1/responses"]);
  expect([usual, far, open].map(keysSentTo)).toEqual([["Bearer usual-key"], ["Bearer far-key"], [undefined]]);
  expect(stdout).not.toMatch(/-key|127\.0\.0\.1/);
});

test("flags that do not make a connection are refused before any request", async () => {
  const { url, requests } = await doubler();
  const path = experiment(1, { variants: [{ name: "A", connection: "a-b" }] });
  const given = ["--connection", `a-b=${url}`];

  for (const [flags, reason] of [
    [[], 'Add --connection "a-b=URL"'],
    [given, '"A" names no model'],
    [["--connection", url.replace("//", "//me:secret@")], `was given "${url}"`],
    [[...given, ...given], "given twice"],
    [[...given, "--connection", `a_b=${url}`], "both take their key from LOOPGLASS_KEY_A_B"],
    [[...given, "--connection-model", "ab=m"], '"ab", which has no address'],
    [[...given, "--connection-api", "a-b=soap"], 'no API named "soap"'],
  ]) {
    expect(await loopglass("experiment", path, ...flags)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(reason),
    });
  }
  expect(requests).toEqual([]);
});

test("the first refused key stops the experiment, and its variable is named", async () => {
  let asked = 0;
  const server = createServer((_request, response) => {
    asked += 1;
    response.writeHead(401, { "content-type": "application/json" }).end('{"error":{"message":"Who are you?"}}');
  });
  const path = experiment(20, { variants: [{ name: "A", connection: "far", model: "m" }] });

  expect(await loopglass("experiment", path, "--connection", `far=${await listening(server)}/v1`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Who are you\?\n.*LOOPGLASS_KEY_FAR/),
    stdout: expect.stringContaining("0 of 20 runs."),
  });
  expect(asked).toBe(1);
});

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

test("two shards may write one file at once, and it merges", async () => {
  const args = ["experiment", experiment(40), ...flagsFor(await doubler()), "--out", pathOf("out.jsonl")];
  await Promise.all(["1/2", "2/2"].map((shard) => loopglass(...args, "--shard", shard)));

  expect(await loopglass("merge", pathOf("out.jsonl"))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("40/40"),
  });
});

test("shards from different servers are not merged", async () => {
  const path = experiment(2);
  const shards = ["1/2", "2/2"].map(async (shard, at) => {
    const { stdout } = await loopglass("experiment", path, ...flagsFor(await doubler()), "--shard", shard, "--json");
    return file(`${at}.json`, stdout);
  });

  expect(await loopglass("merge", ...(await Promise.all(shards)))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("was run on another server"),
  });
});

test("`check` and `run` take a judge and a planner from other servers", async () => {
  const models = [];
  const { url } = await modelServer(({ model }) => {
    models.push(model);
    return says('{"pass":false,"reason":"Too curt."}');
  });
  const rubric = file("s.json", { task: "Greet.", script: [{ say: "Hi." }], expect: { rubric: "It is warm." } });
  const far = ["--connection", `far=${url}`];

  expect(await loopglass("check", rubric, ...far, "--judge", "far", "--judge-model", "j")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Too curt."),
  });
  await loopglass("run", "cart-total", ...far, "--planner", "far", "--planner-model", "p");
  expect([...new Set(models)]).toEqual(["j", "p"]);

  expect((await loopglass("check", rubric, "--judge", "far")).stderr).toContain('Add --connection "far=URL"');
  expect((await loopglass("check", rubric, "--judge-model", "j")).stderr).toContain("--judge-model needs a server");
  expect((await loopglass("check", "weather", ...far)).stderr).toContain("Nothing would use the connection");
});
