import { expect, test } from "vitest";
import { LOOPS } from "../../loops/list";
import { PHASES } from "../../views/phases";
import { excerptOf, LOOP_SOURCES } from "./loop-source";

const planless = Object.entries(LOOPS).filter(
  ([, { purposes, templates }]) => !templates && purposes.every(({ role }) => role !== "planner"),
);

test.each(planless)("%s keeps no plan, so it has one whole function to show in its place", (name) => {
  const { code, phaseLines } = LOOP_SOURCES.get(name);
  const lines = code.split("\n");

  expect(code).toMatch(/^(export )?async function [^]*\n}$/);
  expect(code).not.toMatch(/@phase|\n}\n/);
  expect(lines[phaseLines.reply - 1]).toContain("context.model(");
  expect(lines[phaseLines.execute - 1]).toContain("context.tools(");
});

test.each(["react", "calling"])("each phase of %s lights one line between two others, and no mark shows", (side) => {
  for (const phase of PHASES) {
    const excerpt = excerptOf(side, phase);

    expect(excerpt.map((line) => line.phase === phase)).toEqual([false, true, false]);
    for (const { text } of excerpt) expect(text).not.toContain("@phase");
  }
});

test.each(["react", "calling"])("%s lights its calls of the model and of the tools", (side) => {
  expect(excerptOf(side, "reply")[1].text).toContain("context.model(");
  expect(excerptOf(side, "execute")[1].text).toContain("context.tools(");
});

test("function calling shows a learner its exit and its growing history", () => {
  expect(excerptOf("calling", "parse")[2].text).toContain("calls.length === 0");
  expect(excerptOf("calling", "observe")[1].text).toContain("history.push(");
});
