import { expect, test } from "vitest";
import { EXTENDED } from "../core/extended.fixture";
import { fromYaml } from "./yaml";

const uses = (name, count) => `[${Array(count).fill(`*${name}`).join(", ")}]`;
const multiplied = Array.from({ length: 12 }, (_, level) => `k${level + 1}: &a${level + 1} ${uses(`a${level}`, 9)}`);

test("a value may be used ten thousand times", EXTENDED, () => {
  const { script } = fromYaml(`step: &step { calls: [{ tool: echo }] }\nscript: ${uses("step", 10_000)}`);
  expect(script).toEqual(Array(10_000).fill({ calls: [{ tool: "echo" }] }));
});

test("an alias stands for the latest anchor of its name", () => {
  expect(fromYaml("a: &x [&x 1, *x]\nb: *x")).toEqual({ a: [1, 1], b: 1 });
});

test.each([
  ["one alias too many", `a: &a 1\nb: ${uses("a", 10_001)}`, "alias_limit", 2],
  ["aliases that multiply", ["k0: &a0 x", ...multiplied].join("\n"), "alias_limit", 8],
  ["a long text repeated", `a: &a ${"x".repeat(2 ** 20)}\nb: ${uses("a", 101)}`, "alias_limit", 2],
  ["an alias inside its own anchor", "a: 1\nb: &b [*b, *b]", "alias_circular", 2],
  ["a glob with no quotes", "a: 1\nprotect: [*.js]", "alias_unknown", 2],
])("%s is refused at its line", (_name, text, code, line) => {
  expect(() => fromYaml(text)).toThrow(
    expect.objectContaining({ problem: expect.objectContaining({ code, params: expect.objectContaining({ line }) }) }),
  );
});

test.each([
  ["brackets", (depth) => `${"[".repeat(depth)}a${"]".repeat(depth)}`],
  ["dashes", (depth) => `${"- ".repeat(depth)}a\n`],
  ["question marks", (depth) => `${"? ".repeat(depth)}a\n`],
])("%s nested too deep are refused before the stack overflows", (_name, nested) => {
  expect(fromYaml(nested(3))).toBeDefined();
  expect(() => fromYaml(nested(100_000))).toThrow("nests more than 300 levels");
});
