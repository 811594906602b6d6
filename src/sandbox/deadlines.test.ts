// The time limits in docs/limits.md that are too long to wait for, on a clock that the test moves.

import { WebContainer } from "@webcontainer/api";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createTree } from "../workspace/tree";
import { Connection } from "./embedded/connection";
import { createContainerSandbox } from "./webcontainer/sandbox";

const preparation = { signal: new AbortController().signal, onPhase() {} };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("crossOriginIsolated", true);
  vi.spyOn(AbortSignal, "timeout").mockImplementation((ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  });
});

afterEach(() => vi.useRealTimers().unstubAllGlobals().restoreAllMocks());

async function expectRefusal(work, seconds, code) {
  const refused = vi.fn();
  work.catch(refused);
  await vi.dynamicImportSettled();

  await vi.advanceTimersByTimeAsync(seconds * 1000 - 1);
  expect(refused).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(refused.mock.lastCall[0].problem.code).toBe(code);
}

test("an embedded worker that never starts is ended after 60 seconds", async () => {
  const terminate = vi.fn();

  await expectRefusal(new Connection(() => ({ post() {}, terminate })).boot(), 60, "embedded_boot_timeout");
  expect(terminate).toHaveBeenCalled();
});

test("a WebContainer that never boots is given up after 45 seconds", async () => {
  vi.spyOn(WebContainer, "boot").mockReturnValue(new Promise(() => {}));

  await expectRefusal(createContainerSandbox().prepare(createTree({}), preparation), 45, "container_boot_timeout");
});

test("an install that never ends is killed after 5 minutes", async () => {
  const child = { output: new ReadableStream() };
  child.exit = new Promise((resolve) => (child.kill = () => resolve(143)));
  const fs = new Proxy({}, { get: () => async () => [] });
  vi.spyOn(WebContainer, "boot").mockResolvedValue({ fs, spawn: async () => child });

  const tree = createTree({ "package.json": '{ "dependencies": { "ms": "2" } }' });
  await expectRefusal(createContainerSandbox().prepare(tree, preparation), 300, "container_timeout");
});
