import { expect, test } from "vitest";
import { nameFault, nameFor } from "./names";

test.each(["local", "GPT-4o_mini", "7b", "constructor", "x".repeat(40)])("%s is a name", (name) => {
  expect(nameFault(name, ["hosted"])).toBeUndefined();
});

test.each(["", "my server", "a=b", "qwen3.5", "-flag", "__proto__", "本地", "x".repeat(41)])(
  '"%s" would not work on a command line',
  (name) => {
    expect(nameFault(name, [])?.kind).toBe("nameMalformed");
  },
);

test.each(["scripted", "browser", "Browser"])("%s belongs to a built-in model", (name) => {
  expect(nameFault(name, [])?.kind).toBe("nameReserved");
});

test("two names cannot share one environment variable", () => {
  expect(nameFault("MY_box", ["my-box"])).toEqual({ kind: "nameTaken", name: "my-box" });
});

test.each([
  ["qwen3:8b", "qwen3-8b"],
  ["openai/gpt-4.1", "gpt-4-1"],
  ["scripted", "scripted-2"],
  ["small", "small-3"],
  ["通义", "model"],
  ["m".repeat(80), "m".repeat(36)],
])("the model %s gives the free name %s", (model, name) => {
  expect(nameFor(model, ["small", "small-2"])).toBe(name);
});
