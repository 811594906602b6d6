import { expect, test, vi } from "vitest";
import { Connection } from "./connection";
import { problem } from "./problems";
import { spawnInNode } from "./spawn-node";

test("an image that cannot be restored fails the boot", async () => {
  const connection = new Connection(spawnInNode);

  await expect(connection.boot("node", { snapshot: {}, guestToken: 0 })).rejects.toMatchObject({
    problem: { code: "embedded_crashed" },
  });
});

test.each([
  ["is ended when it reports a crash", problem("embedded_crashed", { reason: "a chunk did not load" }), 1],
  ["is kept when only the program failed", problem("code_threw", { reason: "Oops." }), 0],
])("a worker %s", async (_name, failure, endings) => {
  const terminate = vi.fn();
  const connection = new Connection(({ onReply }) => ({
    post: () => queueMicrotask(() => onReply({ type: "failed", problem: failure })),
    terminate,
  }));
  const call = { signal: new AbortController().signal, timeoutMs: 20_000 };

  await expect(connection.run({ kind: "tests" }, undefined, call)).rejects.toMatchObject({ problem: failure });
  expect(terminate).toHaveBeenCalledTimes(endings);
});
