import { expect, test } from "vitest";
import { call, done, echo, play } from "../runner/run.fixture";
import { patternFor, searchRun } from "./search";

const wording = {
  problem: ({ message }) => message,
  decision: ({ purpose }) => (purpose === "create" ? "Decided." : ""),
  refusal: () => "Turned down.",
};
const planned = {
  loop: "plan-execute",
  planner: [{ create: { steps: [{ id: "a", title: "Survey" }] } }],
  lanes: { a: [done] },
};
const echoing = { tools: [echo], script: [call("echo", { text: "hi" }), call("echo", { text: "ho" }), done] };

async function typesFound(scenario, query) {
  const { view } = await play({ script: [done], ...scenario });
  return searchRun(view, patternFor(query), wording).map(({ seq }) => view.events[seq].type);
}

test.each([
  ["the system prompt, once", { ...echoing, system: "Be Laconic." }, "laconic", ["model.requested"]],
  ["the task, but not its copy in a request", echoing, "the task", ["run.started"]],
  ["a tool's description", { tools: [{ ...echo, description: "Parrots." }] }, "parrots", ["model.requested"]],
  ["a result, but not the requests that repeat it", echoing, "heard hi", ["tool.finished"]],
  ["the planner's prompt", { ...planned, prompts: { create: "Scheme for {task}" } }, "scheme", ["model.requested"]],
  ["the planner's reply", planned, '"survey"', ["model.replied"]],
  ["the page's words for a decision", planned, "decided", ["model.replied"]],
  [
    "a step's failure",
    { ...planned, lanes: { a: [{ error: "Gremlins." }] } },
    "gremlins",
    ["model.failed", "note", "model.requested"],
  ],
  [
    "the heading of a refusal",
    { ...planned, planner: [{ create: { steps: [] } }, ...planned.planner] },
    "turned down",
    ["note"],
  ],
  ["reasoning", { script: [{ ...done, reasoning: "Hmm." }] }, "hmm", ["model.replied"]],
  [
    "Chinese that a model wrote as escapes",
    { script: [call("list_files", '{"path":"\\u5317\\u4eac"}'), done] },
    '"path": "北京"',
    ["tool.called"],
  ],
  [
    "a follow-up where it is listed",
    { script: [done, done], user: [{ continue: "Encore" }] },
    "encore",
    ["turn.started"],
  ],
  ["signs as they are", { script: [{ say: "a.*(b" }] }, ".*(", ["model.replied"]],
])("a search finds %s", async (_name, scenario, query, types) => {
  expect(await typesFound(scenario, query)).toEqual(types);
});

test("a blank query seeks nothing", () => {
  expect(patternFor("  ")).toBeUndefined();
});
