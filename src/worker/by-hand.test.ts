import { expect, onTestFinished, test, vi } from "vitest";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { byHandCommands } from "./by-hand";
import { sandboxesFor } from "./sandboxes";

test("a command run by hand is stopped after 60 seconds", async () => {
  // The real sandbox, under Node and on a clock that runs a hundred times too fast.
  const inBrowser = sandboxesFor("embedded").sandbox;
  vi.spyOn(inBrowser, "prepare").mockImplementation(sandbox.prepare);
  vi.spyOn(inBrowser, "exec").mockImplementation((tree, command, options) =>
    sandbox.exec(tree, command, { ...options, timeoutMs: options.timeoutMs / 100 }),
  );
  onTestFinished(() => void vi.restoreAllMocks());

  const bench = { files: {}, sandbox: "embedded" };
  await expect(byHandCommands.exec(bench, "node -e 'for (;;);'", "")).rejects.toThrow("600 ms");
});
