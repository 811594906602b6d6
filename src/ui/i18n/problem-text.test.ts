import { expect, test } from "vitest";
import { translated } from "./problem-text";

const problem = { code: "lost", params: { url: "here" }, message: "here was not found." };

test("a problem is translated only if it has every parameter that the translation needs", () => {
  expect(translated(problem, "找不到 {url}。")).toBe("找不到 here。");
  expect(translated(problem, "找不到 {url}：{reason}")).toBe(problem.message);
  expect(translated(problem, undefined)).toBe(problem.message);
});
