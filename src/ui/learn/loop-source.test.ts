import { expect, test } from "vitest";
import { LOOPS } from "../../loops/list";
import { LOOP_SOURCES } from "./loop-source";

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

test("function calling shows a learner its exit and its growing history", () => {
  const { code, phaseLines } = LOOP_SOURCES.get("function-calling");
  const lines = code.split("\n");

  expect(lines[phaseLines.parse]).toContain("calls.length === 0");
  expect(lines[phaseLines.observe - 1]).toContain("history.push(");
});
