import { expect, test } from "vitest";
import type { Scenario } from "../core/scenario";
import { toolName } from "../core/vocabulary";
import { loopOf } from "../loops/list";
import { missingTools } from "./called-tools";
import { loadBundled, SCENARIO_NAMES, SUITE_NAMES } from "./list";

const missing = (scenario: Scenario) =>
  missingTools(scenario, (scenario.tools ?? loopOf(scenario).tools).map(toolName));
const calling = (...tools: string[]) => [{ calls: tools.map((tool) => ({ tool })) }];

test.each([...SCENARIO_NAMES, ...SUITE_NAMES])("%s lacks no tool as it comes", async (name) => {
  expect(missing((await loadBundled(name)) as Scenario)).toEqual([]);
});

test("another loop's defaults can lack what the script calls", async () => {
  const scenario = (await loadBundled("slug-bug")) as Scenario;
  expect(missing({ ...scenario, loop: "react" }).sort()).toEqual(["replace_in_file", "run_tests"]);
});

test("a made-up tool, and one that is left out so that its call fails, are not missing", () => {
  const failing = { task: "T", script: calling("teleport", "bash"), expect: { called: [{ tool: "bash", ok: false }] } };

  expect(missing({ ...failing, tools: [] })).toEqual([]);
  expect(missing(failing)).toEqual(["bash"]);
});

test("only the replies that the loop reads count", () => {
  const scenario = { task: "T", tools: [], script: calling("bash"), lanes: { s1: calling("view_file") } };

  expect(missing(scenario)).toEqual(["bash"]);
  expect(missing({ ...scenario, loop: "plan-execute" })).toEqual(["view_file"]);
});

test("an action in ReAct's text is a call", () => {
  expect(missing({ task: "T", loop: "react", script: [{ raw: "Action: Run Tests" }] })).toEqual(["run_tests"]);
});
