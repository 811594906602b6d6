// Every size limit in docs/limits.md refuses by name. The sandbox's and a run's own are tested where they are kept.

import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { planReply, readReply } from "../loops/planning/replies";
import { runCode, sandbox, within } from "../sandbox/embedded/sandbox.fixture";
import { createTree } from "../workspace/tree";
import { readZip } from "../workspace/zip";
import { readExperiment } from "./experiment";
import { packLink, unpackLink } from "./link";
import { readScenario } from "./scenario";
import { textFrom } from "./text";
import { readTranscript } from "./transcripts/read";

const MB = 2 ** 20;
const manyFiles = Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`f${index}`, ""]));

test.each([
  ["a file over 500 MB", () => textFrom(new Uint8Array(500 * MB + 1)), "document_too_large"],
  ["a transcript nested too deep", () => readTranscript("[".repeat(100_000)), "document_too_deep"],
  [
    "a scenario nested too deep",
    () => readScenario(`{"task": ${"[".repeat(400)}${"]".repeat(400)}}`),
    "document_too_deep",
  ],
  [
    "a scenario with 5,001 files",
    () => readScenario(JSON.stringify({ task: "a", files: manyFiles })),
    "workspace_too_many_files",
  ],
  [
    "a zip that unpacks to over 50 MB",
    () => readZip(zipSync({ a: new Uint8Array(50 * MB + 1) }, { level: 1 })),
    "workspace_too_large",
  ],
  ["a zip entry outside the workspace", () => readZip(zipSync({ "../evil": strToU8("x") })), "path_outside"],
  ["a link that unpacks to over 20 MB", () => unpackLink(packLink("x".repeat(21 * MB))), "link_too_large"],
  [
    "an experiment of over 50,000 runs",
    () =>
      readExperiment(JSON.stringify({ scenarios: Array(51).fill("a"), variants: [{ name: "v" }], repeats: 1000 }), [
        "a",
      ]),
    "field_wrong",
  ],
  ["a budget beyond its range", () => readScenario("task: a\nlimits: { toolTimeoutMs: 600001 }"), "field_wrong"],
  [
    "a tool's result of over ten million characters",
    () => runCode('return "x".repeat(10_000_001)'),
    "code_result_too_large",
  ],
])("%s is refused", async (_name, work, code) => {
  await expect(Promise.resolve().then(work)).rejects.toMatchObject({ problem: { code } });
});

test("a plan of 51 steps is sent back", () => {
  const steps = Array.from({ length: 51 }, (_, id) => ({ id, title: "t" }));
  expect(readReply(JSON.stringify({ steps }), planReply).problems[0].message).toContain("50");
});

test("a command cannot add more than 64 MB of files", async () => {
  const write = 'node -e \'for (let i = 0; ; i++) require("fs").writeFileSync("/tmp/" + i, "x".repeat(1 << 23))\'';
  expect((await sandbox.exec(createTree({}), write, within())).output).toContain("ENOSPC");
});
