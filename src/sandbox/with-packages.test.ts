import { expect, test } from "vitest";
import { LINKS_FILE } from "../workspace/packages/links";
import { createTree } from "../workspace/tree";
import { sandbox as embedded } from "./embedded/sandbox.fixture";
import { withPackages } from "./with-packages";

const tree = createTree({
  "main.js": 'console.log(require("lib"));',
  "packages/lib/index.js": 'module.exports = "old " + require("dep");',
});

function exec(command, more = {}) {
  const sandbox = withPackages(embedded, {
    [LINKS_FILE]: JSON.stringify({ "node_modules/lib": "packages/lib" }),
    "packages/lib/node_modules/dep/index.js": 'module.exports = "dep";',
    ...more,
  });
  return sandbox.exec(tree, command, { signal: new AbortController().signal, timeoutMs: 20_000 });
}

test("an edit to a monorepo's own package is seen through its link at once", async () => {
  const { output, changes } = await exec("node main.js; sed -i s/old/new/ packages/lib/index.js; node main.js");

  expect([output, changes.map(({ path }) => path)]).toEqual(["old dep\nnew dep\n", ["packages/lib/index.js"]]);
});

test("deleting a folder deletes the project's files in it, and not its packages", async () => {
  const { output, changes } = await exec("rm -r packages && ls packages/lib/node_modules");

  expect([output, changes]).toEqual(["dep\n", [{ path: "packages/lib/index.js", content: null }]]);
});

test("packages take none of the workspace's room for files", async () => {
  const many = Object.fromEntries(Array.from({ length: 6000 }, (_, index) => [`node_modules/many/${index}.js`, ""]));

  expect((await exec("touch new", many)).changes).toEqual([{ path: "new", content: "" }]);
});
