// The guards let only 127.0.0.1 through. Both are tried on a server of the test's own, by its address and by a name.

import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished } from "vitest";
import { PYTHON, test } from "./workspace.js";

const CLIENTS = {
  Node: (url) => [process.execPath, "--eval", `fetch("${url}").catch(() => {})`],
  Python: (url) => [PYTHON, "-c", `from urllib.request import urlopen; urlopen("${url}")`],
};

describe.for(Object.keys(CLIENTS))("the guard for %s", (language) => {
  async function visit(workspace, host) {
    let connections = 0;
    const server = createServer((_request, response) => response.end()).on("connection", () => (connections += 1));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());

    const result = await workspace.run(CLIENTS[language](`http://${host}:${server.address().port}`));
    return { ...result, connections };
  }

  test("lets a process reach 127.0.0.1", async ({ workspace }) => {
    expect(await visit(workspace, "127.0.0.1")).toMatchObject({ status: 0, connections: 1 });
  });

  test("ends a process that asks for a host by name", async ({ workspace }) => {
    const stderr = "The guard refused a connection to localhost.\n";
    expect(await visit(workspace, "localhost")).toMatchObject({ status: 1, connections: 0, stderr });
  });
});
