import { expect, test } from "vitest";
import { kindOf } from "./detect";

const json = JSON.stringify;

test.each([
  ["a fenced scenario", "```yaml\ntask: a\n```", "scenario"],
  ["a scenario whose call has a role", json({ task: "a", script: [{ calls: [{ args: { role: "x" } }] }] }), "scenario"],
  ["a scenario whose tool has variants", json({ task: "a", tools: [{ result: { variants: [] } }] }), "scenario"],
  ["a scenario in broken JSON", '{"task": "a",}', "scenario"],
  ["a transcript with a task beside its messages", json({ task: "a", messages: [{ role: "user" }] }), "transcript"],
  ["lines of such transcripts", `${json({ task: "a", messages: [{ role: "user" }] })}\n`.repeat(2), "transcript"],
  ["ReAct text", "Task: a\nThought: b", "transcript"],
  ["an experiment", "scenarios: [a]\nvariants: []", "experiment"],
  ["a lesson", "lesson: a\nsteps: []\nexercise: {}", "lesson"],
  ["a lesson with no exercise", "lesson: a\ngoal: b", "lesson"],
  ["a lesson with no title", json({ steps: [], exercise: {} }), "lesson"],
  ["a lesson with both misspelt", "leson: a\ngoal: b\nscenario: c\nsteps: []\nquestion: {}\nexercize: {}", "lesson"],
  ["a lesson in broken JSON", '{"lesson": "a", "goal": "b",}', "lesson"],
  ["a scenario that sets an exercise", json({ task: "a", vars: { lesson: 1, exercise: 2 } }), "scenario"],
  ["a tutor's transcript", json({ lesson: "a", question: "b", messages: [{ role: "user" }] }), "transcript"],
  ["a trajectory with a goal", json({ task: "a", goal: "b", question: "c", steps: [] }), "transcript"],
])("%s is known for what it is", (_name, text, kind) => {
  expect(kindOf(text)).toBe(kind);
});
