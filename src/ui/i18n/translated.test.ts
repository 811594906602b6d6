import { expect, test } from "vitest";
import { translated } from "./translated";

const problem = { code: "lost", params: { url: "here" }, message: "here was not found." };

test("a mistake in an own loop names its line once, whether or not its translation has a place for it", () => {
  const misuse = { code: "bad", params: { line: 7 }, message: "Line 7: stop must be a text." };

  expect(translated(misuse, "stop 必须是文本。")).toBe("第 7 行：stop 必须是文本。");
  expect(translated(misuse, "第 {line} 行：出错了。")).toBe("第 7 行：出错了。");
});

test("a problem is translated only if it has every parameter that the translation needs", () => {
  expect(translated(problem, "找不到 {url}。")).toBe("找不到 here。");
  expect(translated(problem, "找不到 {url}：{reason}")).toBe(problem.message);
  expect(translated(problem, undefined)).toBe(problem.message);
});
