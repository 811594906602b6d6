import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagesAt } from "../../cli/disk";
import { listFolder } from "../../cli/files";
import { readProject } from "../project";
import { LINKS_FILE } from "./links";
import { RUNNERS_FILE } from "./runner-versions";

const json = JSON.stringify;

function folderOf(files, links = {}) {
  const root = mkdtempSync(join(tmpdir(), "loopglass-packages-"));
  onTestFinished(() => rmSync(root, { recursive: true }));

  for (const [path, content] of Object.entries({ ...files, ...links })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (path in links) symlinkSync(join(root, content), join(root, path));
    else writeFileSync(join(root, path), content);
  }
  return root;
}

async function collect(folder) {
  return packagesAt(folder, (await readProject((await listFolder(folder)).files)).files);
}

/** Its export is its name and version, and then those of what it loads. */
function installed(folder, name, version, needs = [], fields = {}) {
  const dependencies = Object.fromEntries(needs.map((each) => [each, "*"]));
  return {
    [`${folder}/${name}/package.json`]: json({ name, version, dependencies, ...fields }),
    [`${folder}/${name}/index.js`]: `module.exports = ["${name}@${version}", ${needs.map((each) => `require("${each}")`)}];`,
  };
}

const plain = (...names) => Object.assign({}, ...names.map((name) => installed("node_modules", name, "1")));
const packagesIn = ({ files }) =>
  Object.keys(files)
    .flatMap((path) => /(.*)\/package.json$/.exec(path)?.[1] ?? [])
    .sort();
const loadedFrom = (folder) => createRequire(join(folder, "main.js"))("./main.js");

test("it takes what the project may load, and leaves its toolchain", async () => {
  const used = ["imported", "declared", "undeclared", "by-variable", "preloaded", "in-mocharc", "mapped", "@t/base"];
  const unused = [
    "vitest",
    "typescript",
    "eslint-plugin-x",
    "in-config",
    "types-only",
    "idle",
    "commented",
    "@types/x",
  ];
  const folder = folderOf({
    ...plain(...used, ...unused),
    "package.json": json({
      scripts: { test: "mocha -r preloaded/register", lint: "idle ." },
      imports: { "#m": "mapped" },
      dependencies: { declared: "1", typescript: "1" },
      devDependencies: Object.fromEntries([...unused, "imported", "by-variable"].map((name) => [name, "1"])),
    }),
    ".mocharc.yml": "require:\n  - in-mocharc\n",
    "tsconfig.json": '{ "extends": "@t/base/tsconfig.json" }',
    "vitest.config.js": 'import "in-config";',
    "scripts/lint.js": 'require("eslint-plugin-x");',
    "src/a.ts":
      'import { b } from "imported/b";\nconst name = "by-variable";\n// require(`commented`)\nimport type { T } from "types-only/t";',
    "a.test.js": 'import { test } from "vitest";\nawait import("undeclared");',
  });

  expect((await collect(folder)).names).toEqual(used.map((name) => `${name}@1`).sort());
});

test("it leaves out maps, typings and docs, but not code that only looks like them", async () => {
  const kept = ["LICENSE.md", "data.map", "dist/doc/a.js", "dist/node_modules/x/a.js", "docs/a.js", "history.js"];
  const dropped = ["README.md", "a.js.map", "a.d.ts", "a.d.mts.map", "docs/a.html", "CHANGELOG", "build/a.node"];
  const files = Object.fromEntries([...kept, ...dropped].map((path) => [`node_modules/a/${path}`, ""]));
  const collected = await collect(folderOf({ ...files, "main.js": 'require("a");' }));

  expect(Object.keys(collected.files).sort()).toEqual(kept.map((path) => `node_modules/a/${path}`));
});

test("a package brings its peers and what it loads without declaring, but not what its own tests load", async () => {
  const folder = folderOf({
    ...plain("peer", "optional", "phantom", "tape", "typescript"),
    ...installed("node_modules", "a", "1", [], {
      peerDependencies: { peer: "1", typescript: "5" },
      optionalDependencies: { optional: "1", absent: "1", "../..": "1" },
    }),
    "node_modules/a/more.js": 'require("phantom");',
    "node_modules/a/test/a.js": 'require("tape");',
    "main.js": 'require("a");',
  });

  expect(packagesIn(await collect(folder))).toEqual(
    ["a", "optional", "peer", "phantom"].map((name) => `node_modules/${name}`),
  );
});

test("npm's, pnpm's and a hoisted layout come to the same files, in which Node finds the same versions", async () => {
  const main = 'module.exports = [require("a"), require("@s/b"), require("c")];';
  const npm = {
    ...installed("node_modules", "a", "1", ["c", "d"]),
    ...installed("node_modules", "@s/b", "1", ["d"]),
    ...installed("node_modules", "c", "1"),
    ...installed("node_modules", "d", "1", ["c"]),
    ...installed("node_modules/a/node_modules", "c", "2"),
  };
  const store = (label) => `node_modules/.pnpm/${label}/node_modules`;
  const pnpm = folderOf(
    {
      "main.js": main,
      ...installed(store("a@1"), "a", "1", ["c", "d"]),
      ...installed(store("@s+b@1"), "@s/b", "1", ["d"]),
      ...installed(store("c@1"), "c", "1"),
      ...installed(store("c@2"), "c", "2"),
      ...installed(store("d@1"), "d", "1", ["c"]),
    },
    {
      "node_modules/a": `${store("a@1")}/a`,
      "node_modules/@s/b": `${store("@s+b@1")}/@s/b`,
      "node_modules/c": `${store("c@1")}/c`,
      [`${store("a@1")}/c`]: `${store("c@2")}/c`,
      [`${store("a@1")}/d`]: `${store("d@1")}/d`,
      [`${store("@s+b@1")}/d`]: `${store("d@1")}/d`,
      [`${store("d@1")}/c`]: `${store("c@1")}/c`,
    },
  );

  const collected = await collect(pnpm);
  expect(await collect(folderOf({ ...npm, "main.js": main }))).toEqual(collected);
  expect(await collect(join(folderOf({ ...npm, "apps/one/main.js": main }), "apps/one"))).toEqual(collected);
  expect(loadedFrom(folderOf({ ...collected.files, "main.js": main }))).toEqual(loadedFrom(pnpm));
});

test("a package that the project cannot find is not brought within its reach", async () => {
  const folder = folderOf({
    ...installed("node_modules", "a", "1", ["b"]),
    ...installed("node_modules/a/node_modules", "b", "1"),
    "main.js": 'require("a"); require("b");',
  });

  expect(packagesIn(await collect(folder))).toEqual(["node_modules/a", "node_modules/a/node_modules/b"]);
});

test("a monorepo's own package stays a link, unless it starts from files that are ignored", async () => {
  const folder = folderOf(
    {
      ...installed("packages", "live", "1", ["dep"]),
      ...installed("packages/live/node_modules", "dep", "1"),
      "packages/built/package.json": json({ name: "built", exports: { ".": "./dist/a.js" } }),
      "packages/built/dist/a.js": "",
      ".gitignore": "dist",
      "main.js": 'require("live"); require("built");',
    },
    { "node_modules/live": "packages/live", "node_modules/built": "packages/built" },
  );

  const collected = await collect(folder);
  expect(JSON.parse(collected.files[LINKS_FILE])).toEqual({ "node_modules/live": "packages/live" });
  expect(packagesIn(collected)).toEqual(["node_modules/built", "packages/live/node_modules/dep"]);
});

test("a link that leads to no package is not followed", async () => {
  const links = { "app/node_modules/a": "private", "app/node_modules/b": "gone" };
  const folder = folderOf({ "private/index.js": "", "app/main.js": 'require("a"); require("b");' }, links);

  expect(await collect(join(folder, "app"))).toBeUndefined();
});

test("a native package is named, and only its package.json is taken", async () => {
  const folder = folderOf({
    ...plain("bindings"),
    ...installed("node_modules", "sqlite", "1", ["bindings"]),
    "main.js": 'require("sqlite");',
  });

  const { files, native } = await collect(folder);
  expect([Object.keys(files), native]).toEqual([["node_modules/sqlite/package.json"], ["sqlite"]]);
});

test("beyond the limit it names the largest, unless nothing loads them", async () => {
  const withLarge = (main) => {
    const manifest = json({ dependencies: { huge: "1", large: "1" } });
    const folder = folderOf({ ...plain("huge", "large", "small"), "package.json": manifest, "main.js": main });
    truncateSync(join(folder, "node_modules/huge/index.js"), 60 * 2 ** 20);
    truncateSync(join(folder, "node_modules/large/index.js"), 2 ** 20);
    return folder;
  };

  await expect(collect(withLarge('require("small"); require("huge"); require("large");'))).rejects.toThrow(
    "come to 61.0 MB, and the limit is 50 MB. The largest are huge (60.0 MB), large (1.0 MB), small (1 kB).",
  );
  expect((await collect(withLarge('require("small");'))).names).toEqual(["large@1", "small@1"]);
});

test("Markdown that a package may read stays", async () => {
  const kept = ["history.json", "prompt.md", "security-prompt.md", "templates/README.md", "templates/a.mdx"];
  const dropped = ["Readme.md", "README.zh-CN.md", "History.markdown", "CONTRIBUTING.md", "docs/a.md"];
  const files = Object.fromEntries([...kept, ...dropped].map((path) => [`node_modules/a/${path}`, ""]));
  const collected = await collect(folderOf({ ...files, "main.js": 'require("a");' }));

  expect(Object.keys(collected.files).sort()).toEqual(kept.map((path) => `node_modules/a/${path}`));
});

test("a runner's version is taken where snapshots need it and package.json does not give it", async () => {
  const collectWith = (vitest, test = "expect(1).toMatchSnapshot();") => {
    const manifest = json({ scripts: { test: "vitest" }, devDependencies: { vitest } });
    const files = { "app/package.json": manifest, "app/a.test.js": test };
    return collect(join(folderOf({ ...installed("node_modules", "vitest", "3.2.4"), ...files }), "app"));
  };
  const taken = { files: { [RUNNERS_FILE]: '{"vitest":3}' }, names: ["vitest@3"], native: [] };

  expect(await collectWith("catalog:")).toEqual(taken);
  expect(await collectWith(undefined)).toEqual(taken);
  expect(await collectWith("^3.1.0")).toBeUndefined();
  expect(await collectWith("catalog:", "")).toBeUndefined();
});
