import { expect, test, vi } from "vitest";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { workbenchCommands } from "./workbench";

// The real sandbox, on a clock that runs a hundred times too fast.
vi.mock("./sandboxes", () => ({
  sandboxesFor: () => ({
    sandbox: {
      ...sandbox,
      exec: (tree, command, options) => sandbox.exec(tree, command, { ...options, timeoutMs: options.timeoutMs / 100 }),
    },
  }),
}));

test("a command run by hand is stopped after 60 seconds", async () => {
  await expect(workbenchCommands.exec({}, "embedded", "node -e 'for (;;);'", "")).rejects.toThrow("600 ms");
});
