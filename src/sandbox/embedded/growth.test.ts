// A command cannot take the workspace beyond its limits.

import { expect, test } from "vitest";
import { EXTENDED } from "../../core/extended.fixture";
import { checkGrowth } from "../../workspace/limits";
import { applyChanges, createTree } from "../../workspace/tree";
import { sandbox, within } from "./sandbox.fixture";

const TOO_MANY = { problem: { code: "workspace_would_have_too_many_files" } };

const treeOf = (count) => createTree(Object.fromEntries(Array.from({ length: count }, (_, n) => [`f/${n}`, ""])));
const after = async (tree, command) => applyChanges(tree, (await sandbox.exec(tree, command, within())).changes);

test("commands may fill the workspace, and no more", EXTENDED, async () => {
  const full = await after(treeOf(4999), "touch a");
  expect(full.files.size).toBe(5000);

  await expect(after(full, "touch b")).rejects.toMatchObject(TOO_MANY);
  await expect(after(full, `node -e 'require("fs").writeFileSync("b", "")'`)).rejects.toMatchObject(TOO_MANY);
  expect((await after(full, "mv a b; touch /tmp/c")).files.has("b")).toBe(true);
});

test("a workspace that has too many files may shrink", async () => {
  expect((await after(treeOf(5002), "rm f/0")).files.size).toBe(5001);
});

test("size is counted in bytes, and a workspace that is too large may shrink", () => {
  const megabyte = "x".repeat(2 ** 20);
  const sized = (count) => createTree(Object.fromEntries(Array.from({ length: count }, (_, n) => [n, megabyte])));
  const adding = (tree, content) => () => checkGrowth(tree, [{ path: "new", content }]);

  expect(adding(sized(49), megabyte)).not.toThrow();
  expect(adding(sized(49), "北".repeat(2 ** 19))).toThrow("more than 50 MB");
  expect(adding(sized(52), "x")).toThrow("more than 50 MB");
  expect(() => checkGrowth(sized(52), [{ path: "0", content: "less" }])).not.toThrow();
});
