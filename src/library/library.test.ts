import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeRunFile } from "../formats/run-file";
import { ORDERS, recorded, runAgent } from "../gateway/agent.fixture";
import * as library from "./index";

const { mock, run } = library;

async function started(source, options) {
  const model = await mock(source, options);
  onTestFinished(model.close);

  return { ...model, origin: new URL(model.url).origin };
}

test("it exports what is promised, and nothing else", () => {
  expect(Object.keys(library).sort()).toEqual(["mock", "run"]);
});

test("run takes a bundled name, a path or an object, and reports a failed check without rejecting", async () => {
  const failing = { task: "Greet.", script: [{ say: "Hello." }], expect: { answerContains: "Goodbye" } };

  expect((await run("weather")).status).toBe("completed");
  expect((await run("docs/examples/sum.yaml")).status).toBe("completed");
  expect(await run(failing)).toMatchObject({
    answer: "Hello.",
    checks: [{ kind: "answerContains", outcome: "failed" }],
  });
});

test.each([
  [() => run({ task: "Hi", scrpt: [] }), /scrpt/],
  [() => run("wether"), /Did you mean "weather"/],
  [() => run({}), /task/],
  [() => mock({ task: "Hi" }), /`script` and `rules`/],
  [() => mock(ORDERS, { pace: 0 }), /pace/],
  [() => mock(ORDERS, { ignore: ["x"] }), /run file/],
])("%s rejects", async (misuse, words) => {
  await expect(misuse()).rejects.toThrow(words);
});

test("a mock lists the requests, and verifies as often as it is asked, even once it is closed", async () => {
  const model = await started({ ...ORDERS, expect: { called: ["refund"] } });
  await expect(model.verify()).rejects.toThrow("sent no request");

  await runAgent(model);
  await model.close();
  await model.verify();
  expect(model.requests.map(({ messages }) => messages.length)).toEqual([2, 4, 6]);
});

test("a mock replays a run file, with a pattern of any flags ignored", async () => {
  const folder = mkdtempSync(join(tmpdir(), "loopglass-library-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "run.json");
  writeFileSync(path, writeRunFile({ title: "", events: (await recorded(runAgent)).events }));

  const model = await started(path, { ignore: [/WHERE|WHAT/iy] });
  await runAgent(model, { task: "What is B2?" });
  await model.verify();

  await expect(runAgent(model, { task: "Who is B2?" })).rejects.toThrow("400");
  await expect(model.verify()).rejects.toThrow(/recorded: .*\[ignored\] is B2\?\n.*Who is B2\?/);
});
