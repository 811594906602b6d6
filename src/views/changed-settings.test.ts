import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../core/limits";
import { changedSettings } from "./changed-settings";

const before = { task: "Do.", limits: { contextTokens: 1400, maxSteps: 3 } };

test.each([
  [{ system: "New.", limits: { contextTokens: 600, maxSteps: 3 } }, "system, contextTokens 1400 → 600"],
  [{ limits: { contextTokens: 1400 } }, `maxSteps 3 → ${DEFAULT_LIMITS.maxSteps}`],
  [{ limits: before.limits }, "limits"],
  [{ task: "Other." }, "task"],
])("%j is told as %s", (patch, told) => {
  expect(changedSettings(before, patch)).toBe(told);
});
