import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readZip } from "../zip";
import { importProject } from "./imported";
import { LINKS_FILE } from "./links";

const json = JSON.stringify;
const SYMBOLIC_LINK = { os: 3, attrs: 0o120777 << 16 };
const STORE = "node_modules/.pnpm";

function zipOf(files, links = {}) {
  const entries = [
    ...Object.entries(files).map(([path, text]) => [`app/${path}`, strToU8(text)]),
    ...Object.entries(links).map(([path, target]) => [`app/${path}`, [strToU8(target), SYMBOLIC_LINK]]),
  ];
  return zipSync(Object.fromEntries(entries));
}

const PNPM = {
  "main.js": 'require("@s/a"); require("b"); require("lib");',
  "packages/lib/package.json": json({ name: "lib" }),
  [`${STORE}/@s+a@1.0.0_b@2.0.0/node_modules/@s/a/package.json`]: json({ dependencies: { b: "2" } }),
  [`${STORE}/b@1.0.0/node_modules/b/package.json`]: json({ version: "1.0.0" }),
  [`${STORE}/b@2.0.0/node_modules/b/package.json`]: json({ version: "2.0.0" }),
};
const FROM_PNPM = {
  "node_modules/@s/a/package.json": json({ dependencies: { b: "2" } }),
  "node_modules/@s/a/node_modules/b/package.json": json({ version: "2.0.0" }),
  "node_modules/b/package.json": json({ version: "1.0.0" }),
  [LINKS_FILE]: json({ "node_modules/lib": "packages/lib" }),
};

test("a zip's symbolic links are followed", async () => {
  const links = {
    "node_modules/@s/a": "../.pnpm/@s+a@1.0.0_b@2.0.0/node_modules/@s/a",
    "node_modules/b": ".pnpm/b@1.0.0/node_modules/b",
    "node_modules/lib": "../packages/lib",
    [`${STORE}/@s+a@1.0.0_b@2.0.0/node_modules/b`]: "../../b@2.0.0/node_modules/b",
  };

  expect((await readZip(zipOf(PNPM, links))).collected.files).toEqual(FROM_PNPM);
});

test("links that lead in a ring or out of the zip lead to no package", async () => {
  const links = {
    "node_modules/a": "b",
    "node_modules/b": "a",
    "node_modules/c": "../../../c",
    "node_modules/d": "/d",
  };
  const project = await readZip(zipOf({ "main.js": 'import "a"; import "c"; import "d";' }, links));

  expect([project.collected, project.refusal]).toEqual([undefined, undefined]);
});

test("where pnpm's links are lost, its lock file says where they led", async () => {
  const lock = `
importers:
  .:
    dependencies:
      '@s/a': { specifier: ^1, version: 1.0.0(b@2.0.0) }
      b: { specifier: ^1, version: 1.0.0 }
      lib: { specifier: 'workspace:*', version: 'link:packages/lib' }
snapshots:
  '@s/a@1.0.0(b@2.0.0)': { dependencies: { b: 2.0.0 } }
`;

  expect((await readZip(zipOf({ ...PNPM, [`${STORE}/lock.yaml`]: lock }))).collected.files).toEqual(FROM_PNPM);
});

test("a workspace is linked, even where a zip holds a copy of it", async () => {
  const files = {
    "package.json": json({ workspaces: ["./packages/*"] }),
    "main.js": 'require("@s/lib");',
    "packages/lib/package.json": json({ name: "@s/lib" }),
    "node_modules/@s/lib/package.json": json({ name: "@s/lib" }),
  };

  expect((await readZip(zipOf(files))).collected.files).toEqual({
    [LINKS_FILE]: json({ "node_modules/@s/lib": "packages/lib" }),
  });
});

test("nothing is read that is not taken, and beyond the limit only manifests are", async () => {
  async function readOf(size) {
    const read = new Set();
    const paths = ["a/package.json", "a/index.js", "a/index.js.map", "a/README.md", "b/package.json", "b/index.js"];
    const { refusal, files } = await importProject([
      { path: "main.js", size: 1, read: () => strToU8('import "a";') },
      ...paths.map((path) => ({ path: `node_modules/${path}`, size, read: () => read.add(path) && strToU8("{}") })),
    ]);

    return [Object.keys(files), [...read], refusal?.code];
  }

  expect(await readOf(2)).toEqual([["main.js"], ["a/package.json", "a/index.js"], undefined]);
  expect(await readOf(30 * 2 ** 20)).toEqual([["main.js"], ["a/package.json"], "packages_too_large"]);
});
