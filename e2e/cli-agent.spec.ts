// `mock`, `record` and the library, with the agent and the commands of docs/your-agent.md.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AGENT, endGateways, exampleFolder, gateway } from "./support/agent";
import { start } from "./support/cli";
import { expect, test } from "./support/test";

const MANUAL = readFileSync("docs/your-agent.md", "utf8");
const ANSWER = "It was lost, so I have refunded it.\n";
const KEY = "sk-of-the-example-0123456789";

test.afterEach(endGateways);

/** Runs the manual's command that starts so, with a server on loopback in the place of the real one. */
async function fromManual(opening, { cwd }, upstream = "") {
  const line = MANUAL.split("\n").find((each) => each.startsWith(`npx loopglass ${opening}`));
  const words = line.split(" ").slice(2);
  const args = words.map((word) => (word.startsWith("https:") ? upstream : word === "node" ? process.execPath : word));

  return (await gateway(args, { cwd, env: upstream ? { OPENAI_API_KEY: KEY } : {} })).ended;
}

test("the manual's agent is recorded and replayed, and fails its replay once its prompt is changed", async () => {
  const example = exampleFolder();
  const { url } = await gateway(["mock", "refund.yaml"], example);

  const recording = await fromManual("record", example, url);
  expect(recording).toMatchObject({ code: 0, stdout: ANSWER, stderr: expect.stringContaining("Saved 4 requests") });
  expect(example.read("refund.run.json") + recording.stderr).not.toContain(KEY);
  expect(await fromManual("mock refund.run.json", example)).toMatchObject({ code: 0, stdout: ANSWER });

  expect((await start(["replay", "refund.run.json"], example).ended).stderr).toContain("loopglass mock");

  example.edit("agent.js", "You handle orders.", "You sell hats.");
  const { code, stderr } = await fromManual("mock refund.run.json", example);
  const [, shown] = MANUAL.match(/```text\n([^`]*)```/);
  expect([code, stderr.replace(/^ +/gm, "")]).toEqual([1, expect.stringContaining(shown.replace(/^ +/gm, ""))]);

  const ignoring = await gateway(["mock", "refund.run.json", "--ignore", "handle orders|sell hats", ...AGENT], example);
  expect((await ignoring.ended).code).toBe(0);
});

test("the manual's scenario passes its agent, logs each request, and fails a broken tool", async () => {
  const example = exampleFolder();
  const { code, stdout, stderr } = await fromManual("mock refund.yaml --", example);

  expect(MANUAL).toContain(example.read("refund.yaml"));
  expect([code, stdout]).toEqual([0, ANSWER]);
  expect(stderr.match(/^#.*/gm)).toEqual([
    "#1 chat: 429 A scripted failure, from fails: [429].",
    '#2 chat: script → get_order {"id":"B2"}',
    '#3 chat, after #2: script → refund {"id":"B2"}',
    `#4 chat, after #3: script → ${ANSWER.trim()}`,
  ]);

  example.edit("agent.js", "is refunded", "cannot be refunded");
  expect(await fromManual("mock refund.yaml --", example)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("✕ called"),
  });
});

test("the manual's failure becomes a test that fails until the agent is fixed", async () => {
  const example = exampleFolder();
  const inList = (language) => MANUAL.match("   ```" + language + "\n([^]*?)   ```")[1].replace(/^ {3}/gm, "");
  const mock = async (...args) => (await gateway(["mock", ...args, ...AGENT], example)).ended;

  example.edit("refund.yaml", /.*calls.*refund.*\n/, "$&$&");
  await mock("refund.yaml", "--out", "twice.run.json");
  const { stdout } = await start(["inspect", "twice.run.json", "--as", "scenario"], example).ended;
  writeFileSync(join(example.cwd, "twice.yaml"), stdout.replace(/^expect:\n( .*\n)+/m, inList("yaml")));

  const reason = "It was made, and returned: Order B2 is refunded.";
  expect(MANUAL).toContain(reason);
  expect(await mock("twice.yaml")).toMatchObject({ code: 1, stderr: expect.stringContaining(reason) });

  example.edit("agent.js", "const parameters", `${inList("js")}$&`);
  expect(await mock("twice.yaml")).toMatchObject({ code: 0, stdout: ANSWER });
});

test("the manual's test passes through the library", () => {
  const cwd = "docs/examples/agent";

  expect(MANUAL).toContain(readFileSync(join(cwd, "refund.test.js"), "utf8"));
  expect(execFileSync(process.execPath, ["--test", "refund.test.js"], { cwd, encoding: "utf8" })).toMatch(/pass 1/);
});

test("a kill loses no call that the agent has been given", async () => {
  const example = exampleFolder();
  const upstream = await gateway(["mock", "refund.yaml"], example);
  const { url, child, ended } = await gateway(["record", "--upstream", upstream.url, "--out", "run.json"], example);

  const env = { OPENAI_BASE_URL: url, OPENAI_API_KEY: KEY };
  execFileSync(process.execPath, ["ask.js"], { cwd: example.cwd, env });
  child.kill("SIGKILL");
  await ended;

  const { stdout } = await start(["inspect", "run.json", "--json"], example).ended;
  expect(JSON.parse(stdout)).toMatchObject({ modelTurns: 3, toolCalls: 2 });
});

test("record exits as its command did, and writes no run without a request", async () => {
  const example = exampleFolder();
  const { url } = await gateway(["mock", "refund.yaml"], example);
  const failing = ["--", process.execPath, "-e", "process.exit(7)"];
  const { ended } = await gateway(["record", "--upstream", url, "--out", "run.json", ...failing], example);

  expect(await ended).toMatchObject({ code: 7, stderr: expect.stringContaining("sent no model request") });
  expect(existsSync(join(example.cwd, "run.json"))).toBe(false);
});

test("a run in which no call succeeded does not replace an earlier recording", async () => {
  const example = exampleFolder();
  const old = example.read("refund.test.js");
  example.edit("refund.yaml", "429", "401");
  const { url } = await gateway(["mock", "refund.yaml"], example);
  const args = ["record", "--upstream", url, "--out", "refund.test.js", ...AGENT];

  expect((await (await gateway(args, { ...example, env: { OPENAI_API_KEY: KEY } })).ended).stderr).toContain(
    "is left as it was",
  );
  expect(example.read("refund.test.js")).toBe(old);
});

test("a mock that is stopped ends its command, and does not pass", async () => {
  const waiting = ["--", process.execPath, "-e", "setInterval(() => {}, 1000)"];
  const { child, ended } = await gateway(["mock", "weather", ...waiting], {});
  child.kill();

  expect(await ended).toMatchObject({ code: 1, stderr: expect.stringContaining("interrupted") });
});

for (const [args, words] of [
  [["mock", "weather", "other.yaml"], "put -- before it"],
  [["mock", "weather", "--ignore", "x"], "Give a run file"],
  [["mock", "weather", "--ignore", "("], "Invalid regular expression"],
  [["mock", "weather", "--port", "0", "--", "no-such-program"], "could not be started"],
  [["record", "--upstream", "sk-not-an-address", "--out", "run.json"], "takes a server's address"],
]) {
  test(`${args.join(" ")} is refused`, async () => {
    expect(await start(args).ended).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  });
}
