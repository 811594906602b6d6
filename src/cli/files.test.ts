import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { jsonFrom } from "./command.fixture";

test("`loopglass test` names the linked tests and folders that it did not follow", async () => {
  const root = mkdtempSync(join(tmpdir(), "loopglass-links-"));
  onTestFinished(() => rmSync(root, { recursive: true }));

  for (const folder of ["project/cache", "outside"]) mkdirSync(join(root, folder), { recursive: true });
  const files = {
    "project/a.test.js": 'test("good", () => {});',
    "project/.gitignore": "cache/",
    "project/cache/entry": "",
    "outside/b.test.js": "throw 1;",
  };
  for (const [path, text] of Object.entries(files)) writeFileSync(join(root, path), text);
  for (const name of ["b.test.js", "notes.txt"])
    symlinkSync(join(root, "outside/b.test.js"), join(root, "project", name));
  for (const name of ["shared", "node_modules", "cache/latest"])
    symlinkSync(join(root, "outside"), join(root, "project", name));

  expect(await jsonFrom("test", join(root, "project"))).toMatchObject({
    ok: true,
    passed: 1,
    warnings: [{ code: "embedded_links_skipped", params: { files: "b.test.js, shared/" } }],
  });
});
