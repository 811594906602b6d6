// Scenario files, run files, links, secrets and CSV.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { problemOf } from "../core/problem";
import { replayRun } from "../runner/replay";
import { brokenSum, call, done, echo, play } from "../runner/run.fixture";
import { RunView } from "../views/run-view";
import { resultsCsv } from "./experiment";
import { markdownReport } from "./exports/markdown";
import { packLink, unpackLink } from "./link";
import { readRunFile, readUncheckedRunFile, writeRunFile } from "./run-file";
import { readScenario } from "./scenario";
import { findSecrets, redact, redactRun } from "./secrets";
import { textFrom } from "./text";

const seeded = { seed: 5, numRuns: 300 };

function faultOf(work) {
  try {
    work();
  } catch (error) {
    return problemOf(error);
  }
}

describe("a scenario file", () => {
  test.each([
    ["task: a\nloop: raect", 'Line 2, loop: "raect" is not known. Did you mean "react"?'],
    [
      "task: a\ntools:\n  - view_file\n  - run_test",
      'Line 4, tools[1]: "run_test" is not known. Did you mean "run_tests"?',
    ],
    ["task: a\nscript:\n  - say: x\n  - cals: []", 'Line 4: there is no field "script[1].cals". Did you mean "calls"?'],
    ["task: a\ntools:\n  - name: t\n    cod: x", 'Line 4: there is no field "tools[0].cod". Did you mean "code"?'],
    [
      "task: a\nhooks:\n  beforeTool: x",
      'Line 3: there is no field "hooks.beforeTool". Did you mean "beforeToolCall"?',
    ],
    [
      '{\n"task": "a",\n"limits": { "maxSteps": 0 }\n}',
      "Line 3, limits.maxSteps: Too small: expected number to be >=1",
    ],
    ["title:\ntask: a", "Line 1, title: it is empty."],
    ["```yaml\ntask: a\nloop: raect\n```", "Line 3, loop:"],
    ["task: a\nexpect:\n  notCalled: [delte_file]", 'Did you mean "delete_file"?'],
    ["task: a\nexpect:\n  files: { ./a.js: null }", 'write the path as "a.js"'],
    ["task: Fix this: now", "put it in quotes"],
    ["title: a", 'Line 1: the field "task" is missing.'],
    ["task: a\nfiles:\n  ../x: y", /^Line 3, files.*outside the workspace/],
    ["task: a\ntask: b", /^Line 2: Map keys must be unique/],
  ])("%j is refused with its line and field", (text, message) => {
    expect(faultOf(() => readScenario(text)).message).toMatch(message);
  });

  test.each([
    ["a mark and CRLF", Buffer.from("\uFEFFtask: 你好\r\n")],
    ["CR alone", Buffer.from("# a\rtask: 你好\r")],
    ["a code fence", Buffer.from("```yaml\ntask: 你好\n```\n")],
    ["UTF-16", Buffer.from("\uFEFFtask: 你好\n", "utf16le")],
    ["GB18030", Buffer.from("7461736b3a20c4e3bac3", "hex")],
  ])("saved with %s reads the same", async (_name, bytes) => {
    expect(readScenario((await textFrom(bytes)).text)).toEqual({ task: "你好" });
  });
});

describe("a run file", async () => {
  const { view } = await play({ tools: [echo], script: [call("echo", { text: "你好" }), done] });
  const text = writeRunFile({ title: "T", events: view.events });

  test.each([
    ["cut short", text.slice(0, 900), "run_file_torn"],
    ["edited", text.replace("Done.", "Dune."), "run_file_edited"],
    ["missing an event", text.replace(/\n\{"seq":1,.*/, ""), "run_file_damaged"],
    ["newer", text.replace('"version":2', '"version":3'), "format_newer"],
    ["something else", "{}", "run_file_foreign"],
  ])("that is %s is refused by name", (_name, damaged, code) => {
    expect(faultOf(() => readRunFile(damaged)).code).toBe(code);
  });

  test("still opens after a formatter or another system's line endings", () => {
    expect(readRunFile(JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")).events).toEqual(view.events);
  });

  test("with any one value replaced is refused by name, or can be viewed", () => {
    const values = [...text.matchAll(/(?<=":)("[^"\\]*"|[\d.]+|true|false)/g)];

    fc.assert(
      fc.property(fc.constantFrom(...values), fc.jsonValue({ maxDepth: 1 }), ({ index, 0: old }, value) => {
        const fault = faultOf(() => {
          const opened = new RunView(
            readUncheckedRunFile(text.slice(0, index) + JSON.stringify(value) + text.slice(index + old.length)).events,
          );
          for (const { seq } of opened.turns.turns) opened.requests.at(seq);
          markdownReport(opened, "");
        });
        expect(fault?.code).not.toBe("unexpected");
      }),
      seeded,
    );
  });
});

test("a link reads back any text, and any damage to it is named", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1 }), fc.nat(), fc.string(), (text, cut, noise) => {
      const link = packLink(text);

      expect(unpackLink(link)).toBe(text);
      expect(faultOf(() => unpackLink(link.slice(0, cut % link.length))).code).toBe("link_damaged");
      expect(faultOf(() => unpackLink(noise)).code).toMatch(/link_damaged|format_newer/);
    }),
    seeded,
  );
});

test("a secret gets one placeholder everywhere, and the redacted run still replays", async () => {
  const secret = "ghp_abcdefghij0123456789ABCD";
  const files = {
    ...brokenSum,
    "sum.js": "export const sum = (a, b) => a + b;",
    ".env": `TOKEN=${secret}\npassword = "hunter2hunter2"\ntoken = readToken`,
  };
  const { view } = await play({
    loop: "coding",
    files,
    script: [call("view_file", { path: ".env" }), call("run_tests"), { say: `It is ${secret}.` }],
  });

  const secrets = findSecrets(view.events);
  const redacted = redactRun(view.events, secrets);

  expect(secrets).toEqual([secret, "hunter2hunter2"]);
  expect(JSON.stringify(redacted)).not.toMatch(/ghp_|hunter2/);
  expect(await replayRun(redacted)).toBeUndefined();
});

test.each([
  ["postgres://app:test@db/a and node:test", "postgres://app:REDACTED_1@db/a and node:test"],
  ['PASSWORD="S3cr3t!pass#word"', 'PASSWORD="REDACTED_1"'],
  ["DB_PASSWORD=correcthorse", "DB_PASSWORD=REDACTED_1"],
  ["API_TOKEN=abcd1234efgh!tail99", "API_TOKEN=REDACTED_1"],
  ["Authorization: Basic dXNlcjpwYXNzd29yZA==", "Authorization: Basic REDACTED_1"],
  ["API_KEY=$FROM_SHELL", "API_KEY=$FROM_SHELL"],
])("%s is shared as %s", (text, shared) => {
  expect(redact(text, findSecrets(text))).toBe(shared);
});

test("in a report, a reply cannot break out of its fence", async () => {
  const { view } = await play({ script: [{ say: "```\n<script>" }] });
  expect(markdownReport(view, "<b>")).toMatch(/^# \\<b\\>[^]*\n````text\n```\n<script>\n````\n/);
});

test("in a CSV, text stays text", () => {
  const experiment = { variants: [{ name: '=SUM(1,"2")' }], scenarios: ["1-2"], repeats: 1 };
  const csv = resultsCsv(experiment, [{ index: 0, outcome: "passed", steps: 1, tokens: 2, estimated: true, ms: 3 }]);

  expect(csv.split("\r\n")[1]).toBe('"\'=SUM(1,""2"")","\'1-2",1,"passed",,1,2,1,3,,,,');
});
