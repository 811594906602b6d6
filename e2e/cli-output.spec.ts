// The command line loses no work when it is stopped or cannot write, and sends no escapes to a terminal.

import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { listen } from "../src/cli/listen";
import { createMockServer } from "../src/gateway/server.fixture";
import { loopglass, start } from "./support/cli";
import { expect, test } from "./support/test";

const FULL_DISK = "/dev/full";
const pathOf = (name) => test.info().outputPath(name);

function file(name, value) {
  writeFileSync(pathOf(name), JSON.stringify(value));
  return pathOf(name);
}

const scenario = { task: "Answer.", script: [{ say: "Kept." }], expect: { answerContains: "Kept" } };
const experiment = { scenarios: [scenario], variants: [{ name: "v" }], repeats: 3, concurrency: 1 };
const answer = { role: "assistant", content: "Kept.", calls: [] };

/** Against a model that gives these replies, and sends the signal when it is asked for one more. */
async function stopped(signal, replies, args) {
  const server = createMockServer(() => {
    if (replies.length > 0) return { message: replies.shift(), truncated: false };

    child.kill(signal);
    return new Promise(() => {});
  });
  const { child, ended } = start([...args, "--base-url", `${await listen(server, 0)}/v1`, "--model", "m"]);

  return ended.finally(() => server.close().closeAllConnections());
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  test(`${signal} saves a run and prints its outcome`, async () => {
    const calls = [{ id: "a", name: "list_files", arguments: "{}" }];
    const args = ["run", file("s.json", scenario), "--json", "--out", pathOf("run.json")];
    const { code, stdout } = await stopped(signal, [{ ...answer, calls }], args);

    expect([code, JSON.parse(stdout).stopReason]).toEqual([1, "cancelled"]);
    expect((await loopglass("inspect", pathOf("run.json"))).stdout).toContain("Tool calls: 1");
  });
}

test("a run that breaks is saved as far as it got", async () => {
  const fault = `const write = process.stderr.write.bind(process.stderr);
    process.stderr.write = (text) => { if (text.startsWith("tool")) throw new Error("Broken."); return write(text); };`;
  const env = { ...process.env, NODE_OPTIONS: `--import data:text/javascript;base64,${btoa(fault)}` };
  const path = file("s.json", { ...scenario, script: [{ calls: [{ tool: "list_files" }] }] });

  expect(await start(["run", path, "--out", pathOf("run.json")], { env }).ended).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("error: Broken."),
  });
  expect((await loopglass("inspect", pathOf("run.json"))).stdout).toContain("Model turns: 1");
});

test("an interrupted check writes its report, where only what was judged can pass", async () => {
  const plain = file("s.json", scenario);
  const metByStopping = file("stop.json", { task: "Wait.", expect: { stopReason: "cancelled" } });
  const args = ["check", plain, metByStopping, plain, "--junit", pathOf("junit.xml")];

  expect(await stopped("SIGTERM", [answer], args)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("1 of 3 passed."),
  });
  expect(readFileSync(pathOf("junit.xml"), "utf8")).toContain('tests="3" failures="0" errors="2"');
});

test("an interrupted experiment prints and writes the runs that it has", async () => {
  const args = ["experiment", file("e.json", experiment), "--csv", pathOf("results.csv")];

  expect(await stopped("SIGHUP", [answer], args)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("1 of 3 runs."),
  });
  expect(readFileSync(pathOf("results.csv"), "utf8").match(/"passed"/g)).toHaveLength(1);
});

async function commands() {
  const results = JSON.parse((await loopglass("experiment", file("e.json", experiment), "--json")).stdout);

  return [
    { args: ["run", file("s.json", scenario), "--out"], result: "Kept." },
    { args: ["check", pathOf("s.json"), "--junit"], result: "1 of 1 passed." },
    { args: ["experiment", pathOf("e.json"), "--csv"], result: "3 of 3 runs." },
    { args: ["merge", file("results.json", results), "--csv"], result: "3 of 3 runs." },
  ];
}

test.describe("when the disk is full", () => {
  test.skip(!existsSync(FULL_DISK), "This system has no such device.");

  test("every command still prints its result, and saves the file elsewhere", async () => {
    for (const { args, result } of await commands()) {
      const env = { ...process.env, TMPDIR: test.info().outputDir };
      const { code, stdout, stderr } = await start([...args, FULL_DISK], { env }).ended;

      expect([code, stdout]).toEqual([2, expect.stringContaining(result)]);
      expect(readFileSync(/The disk is full. It is in (.+) instead/.exec(stderr)[1], "utf8")).not.toBe("");
    }
  });

  test("standard output fails with a plain message", async () => {
    const full = openSync(FULL_DISK, "w");
    const { ended } = start(["list"], { stdio: ["ignore", full, "pipe"] });
    closeSync(full);

    expect(await ended).toMatchObject({
      code: 2,
      stderr: "error: The output could not be written: The disk is full.\n",
    });
  });
});

test("no command prints a control character, and JSON and YAML keep their values", async () => {
  const text = "a\x1b]0;title\x07b\x9b2Jc\x7f\rd";
  const skill = `---\nname: s\ndescription: d\nx: !tag ${text}\n---`;
  const noisy = { title: text, task: text, files: { "skills/s/SKILL.md": skill }, script: [{ say: text }] };
  const run = pathOf("run.json");

  const [json, yaml, ...others] = [
    await loopglass("run", file("s.json", noisy), "--json", "--out", run),
    await loopglass("inspect", run, "--as", "scenario"),
    ...(await Promise.all(
      ["run", "markdown", "openai", "otlp"].map((form) => loopglass("inspect", run, "--as", form)),
    )),
    await loopglass("experiment", file("e.json", { scenarios: [noisy], variants: [{ name: text }] })),
    await loopglass(text),
  ];
  for (const { stdout, stderr } of [json, yaml, ...others]) expect(stdout + stderr).toMatch(/^[\P{Cc}\n\t]+$/u);

  writeFileSync(pathOf("again.yaml"), yaml.stdout);
  writeFileSync(pathOf("again.json"), others[0].stdout);
  expect(JSON.parse(json.stdout).answer).toBe(text);
  expect(JSON.parse((await loopglass("run", pathOf("again.yaml"), "--json")).stdout).answer).toBe(text);
  expect((await loopglass("replay", pathOf("again.json"))).code).toBe(0);
});

test("a file that is not UTF-8 is read, and its encoding is named", async () => {
  writeFileSync(pathOf("s.yaml"), "task: Size?\nscript: [{ say: Größe }]", "latin1");

  expect(await loopglass("run", pathOf("s.yaml"))).toMatchObject({
    stdout: "Größe\n",
    stderr: expect.stringContaining("s.yaml: This file was read as Windows-1252."),
  });
});
