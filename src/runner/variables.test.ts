import { expect, test } from "vitest";
import { messagesOf } from "../core/request";
import { writeDocument } from "../formats/document";
import { markdownReport } from "../formats/exports/markdown";
import { readScenario } from "../formats/scenario";
import { findSecrets, redact, redactRun } from "../formats/secrets";
import { scenarioFrom } from "../views/to-scenario";
import { forkJournal } from "./fork";
import { replayRun } from "./replay";
import { begin, call, done, echo, fork, play } from "./run.fixture";

const textsOf = (request) => messagesOf(request).map(({ content }) => content);
const vars = { a: "{{b}} {task} $&", b: "never" };

test("a value goes into the task, the system prompt and the user's words once", async () => {
  const { requests, view } = await play({
    vars,
    system: "S {{a}}",
    task: "T {{ a }}",
    script: [done, done],
    user: [{ continue: "U {{a}}" }],
  });

  expect(textsOf(requests[1])).toEqual([`S ${vars.a}`, `T ${vars.a}`, "Done.", `U ${vars.a}`]);
  expect(view.start.scenario.task).toBe("T {{ a }}");
  expect(markdownReport(view, "Run")).toContain(`T ${vars.a}`);
});

test("without vars, braces stay as they are", async () => {
  const { requests } = await play({ task: "T {{a}}", script: [done] });
  expect(textsOf(requests[0])).toContain("T {{a}}");
});

test("a loop's own names and the variables never fill each other's values", async () => {
  const { requests } = await play({
    loop: "plan-execute",
    vars: { ...vars, task: "variable" },
    task: "T {{a}}",
    prompts: { create: "{{a}} | {task} | {{task}}" },
  });

  expect(textsOf(requests[0])).toEqual([`${vars.a} | T ${vars.a} | variable`]);
});

test("a change of settings is filled once, whether a script or a fork makes it", async () => {
  const change = { system: "New {{a}}" };
  const scenario = { vars, tools: [echo], script: [call("echo", { text: "x" }), done] };
  const scripted = await play({ ...scenario, user: [{ change, turn: 1 }] });
  const forked = await fork((await play(scenario)).view, 0, { kind: "settings", patch: change });

  expect([scripted.requests[1], forked.requests[0]].map((each) => textsOf(each)[0])).toEqual(
    Array(2).fill(`New ${vars.a}`),
  );
});

test("a name with no value is refused at the start, in a change and in a fork, and not by the reader", async () => {
  const patch = { system: "{{tier}}" };
  const run = begin({ vars, script: [done] }, { paused: true });
  const { view } = await play({ vars, script: [done] });

  expect(() => begin({ vars, expect: { files: { "{{id}}.md": null } } })).toThrow("no value for {{id}}");
  expect(() => run.changeSettings(patch)).toThrow("no value for {{tier}}");
  expect(() => forkJournal(view, 0, { kind: "settings", patch })).toThrow("no value for {{tier}}");
  expect(readScenario("{ vars: {}, task: '{{tier}}' }").task).toBe("{{tier}}");
});

test("a run saved as a scenario keeps its variables, and its replies are not filled again", async () => {
  const original = await play({
    vars: { ...vars, braces: "taken", c: "{{{unknown}}}" },
    task: "T {{a}}",
    script: [{ say: "{{a}}" }, { say: "{{c}}" }],
    user: [{ continue: "{{c}}" }, { change: { system: "{{b}}" }, turn: 1 }],
  });
  const saved = readScenario(writeDocument(scenarioFrom(original.view)));
  const again = await play(saved);

  expect(saved.task).toBe("T {{a}}");
  expect([again.answer, again.requests.map(textsOf)]).toEqual(["{{{unknown}}}", original.requests.map(textsOf)]);
  expect(again.checks.map(({ outcome }) => outcome)).toEqual(["passed", "passed"]);
});

test("a saved scenario gains no variable that it does not need", async () => {
  const { view } = await play({ vars, task: "{{b}}", script: [done] });
  expect(scenarioFrom(view).vars).toEqual(vars);
});

test.each([
  ["the text names it", { task: "Use password: {{word}}", vars: { word: "hunter2" } }],
  ["its own name does", { task: "Log in with {{password}}.", vars: { password: "hunter2" } }],
])("a secret in a variable is hidden in a scenario and its run when %s", async (_name, given) => {
  const scenario = { ...given, script: [done], expect: { rubric: "Fine." }, replies: { judge: [{ say: "No." }] } };
  const { events } = (await play(scenario)).view;
  const shared = [redact(scenario, findSecrets(scenario)), redactRun(events, findSecrets(events))];

  expect(JSON.stringify(shared)).not.toContain("hunter2");
  expect(shared[0].task).toBe(given.task);
  expect(await replayRun(shared[1])).toBeUndefined();
});
