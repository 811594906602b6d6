import { expect, test } from "vitest";
import { expectations } from "../../../core/expectations";
import { scenarioSchema } from "../../../core/scenario";
import { changesTo, standFor } from "./fields";
import { canAdd, newRow, rowsOf } from "./rows";

const bare = { task: "Do the task." };
const detailed = { tool: "refund", args: { id: 7 }, ok: false, outputContains: ["no", "such order"] };
const full = {
  ...bare,
  output: { schema: { type: "object" } },
  user: [{ approve: true }, { simulate: "Impatient.", turns: 2 }, { continue: "And?" }, { simulate: "Calm." }],
  expect: {
    stopReason: "max_steps",
    answerContains: ["a", " "],
    answerLacks: "b",
    answerEquals: "",
    answerMatches: "^\\{",
    answerJson: [null, 0],
    code: "return true;",
    rubric: ["It is polite.", "It is brief."],
    called: ["get_order", detailed],
    calledInOrder: ["get_order", detailed],
    notCalled: [{ tool: "refund", args: {} }],
    maxSteps: 3,
    maxToolCalls: 0,
    maxTokens: 900,
    files: { "a.txt": "", "b.txt": null, "c.txt": {}, "d.txt": { contains: ["x", "y"], lacks: "z" } },
    testsPass: false,
  },
};

test("every field that a file can hold has a row, and comes back as it was", () => {
  expect(Object.keys(full.expect).sort()).toEqual(Object.keys(expectations.shape).sort());

  const stripped = { ...bare, user: [{ approve: true }, { continue: "And?" }] };
  expect({ ...stripped, ...changesTo(stripped, rowsOf(scenarioSchema.parse(full))) }).toStrictEqual(full);
});

test.each([
  ...["answerContains", "answerLacks", "answerEquals", "answerMatches", "answerJson", "output", "code", "rubric"],
  ...["called", "notCalled", "calledInOrder", "files", "maxSteps", "maxToolCalls", "maxTokens", "simulate"],
])("a new %s row adds nothing until it is filled in", (kind) => {
  expect(changesTo(bare, [newRow(kind, bare)])).toStrictEqual({});
});

test("an empty check that a file held goes when its row is removed", () => {
  expect(changesTo({ ...bare, expect: { answerContains: "" } }, [])).toStrictEqual({ expect: undefined });
});

test("removing the simulated users leaves the user's other entries and the checks alone", () => {
  const rows = rowsOf(full).filter(({ kind }) => kind !== "simulate");
  expect(changesTo(full, rows)).toStrictEqual({ user: [{ approve: true }, { continue: "And?" }] });
});

test("a second row for a path does not replace the first", () => {
  const rows = ["first", "second"].map((expected) => ({ kind: "files", path: "a.txt", expected }));
  expect(changesTo(bare, rows)).toEqual({ expect: { files: { "a.txt": "first" } } });
});

test("rows stand for a scenario however it is written, and not after an edit from elsewhere", () => {
  const rows = [{ kind: "answerContains", text: "a" }, newRow("rubric", bare)];

  expect(standFor(rows, { ...bare, expect: { answerContains: ["a"] } })).toBe(true);
  expect(standFor(rows, { ...bare, expect: { answerContains: "b" } })).toBe(false);
});

test("a field that holds one value is offered once", () => {
  const offered = ["answerEquals", "answerJson", "maxSteps", "rubric", "called"].filter((kind) =>
    canAdd(kind, rowsOf(full)),
  );
  expect(offered).toEqual(["rubric", "called"]);
});
