// A browser shows no symbolic links, and a zip may hold copies in their place. This works out where they led.

import picomatch from "picomatch/posix.js";
import { parse } from "yaml";
import type { FileContent } from "../../core/files";
import { asObject, asText, type Json, type JsonObject } from "../../core/json";
import { fieldsIn } from "./contents";
import { folderOf, joined, resolved, type Folders } from "./disk";

const STORE = "node_modules/.pnpm";
const TABLES = ["dependencies", "devDependencies", "optionalDependencies"];

type Link = [path: string, target: string];

/** Both ends of each are relative to the project's folder, which is `root`. */
export async function lostLinks(folders: Folders, root: string, files: Record<string, FileContent>): Promise<Link[]> {
  const names = (await folders.list(joined(root, STORE))).map(({ name }) => name);
  if (!names.includes("lock.yaml")) return workspaceLinks(files);

  const lock = new TextDecoder().decode(await folders.read(joined(root, STORE, "lock.yaml")));
  return pnpmLinks(asObject(parse(lock, { schema: "failsafe", uniqueKeys: false })), names);
}

/** npm and Yarn link each workspace into the root's node_modules. */
function workspaceLinks(files: Record<string, FileContent>): Link[] {
  const { workspaces } = fieldsIn(asText(files["package.json"]));
  const listed = Array.isArray(workspaces) ? workspaces : asObject(workspaces).packages;
  const globs = (Array.isArray(listed) ? listed : []).map(asText).filter((glob) => /^[^!]/.test(glob));
  const isWorkspace = picomatch(globs.map((glob) => resolved("", `${glob}/package.json`) ?? "package.json"));

  return Object.keys(files).flatMap((path): Link[] => {
    const name = isWorkspace(path) && asText(fieldsIn(asText(files[path])).name);
    return name ? [[`node_modules/${name}`, folderOf(path)]] : [];
  });
}

/** pnpm keeps a copy of its lock file beside what it installed. `stored` are the folders there. */
function pnpmLinks(lock: JsonObject, stored: string[]): Link[] {
  const { importers = { ".": lock }, packages, snapshots = packages } = lock;

  function linksOf(owner: Json, modules: string, from: string): Link[] {
    const needs = TABLES.flatMap((table) => Object.entries(asObject(asObject(owner)[table])));

    return needs.flatMap(([name, need]): Link[] => {
      const version = asText(need) || asText(asObject(need).version);
      const isAlias = /^\/?@?[^@(:]+@/.test(version);
      const target = version.startsWith("link:")
        ? resolved(from, version.slice("link:".length))
        : placeOf(isAlias ? version : `${name}@${version}`, stored)?.join("/");

      return target === undefined ? [] : [[joined(modules, name), target]];
    });
  }

  const ofProjects = Object.entries(asObject(importers)).flatMap(([path, importer]) => {
    const folder = resolved("", path);
    return folder === undefined ? [] : linksOf(importer, joined(folder, "node_modules"), folder);
  });
  const ofPackages = Object.entries(asObject(snapshots)).flatMap(([key, snapshot]) => {
    const [modules] = placeOf(key, stored) ?? [];
    return modules ? linksOf(snapshot, modules, "") : [];
  });
  // What pnpm hoists for packages that import more than they declare.
  const hoisted = ofPackages.map(([path, target]): Link => [path.replace(/\.pnpm\/[^/]+/, ".pnpm"), target]);

  return [...hoisted, ...ofPackages, ...ofProjects];
}

/** "a@1.0.0(b@2.0.0)" is in "a@1.0.0_b@2.0.0". A long name, or one with capitals, ends in a hash instead. */
function placeOf(key: string, stored: string[]): [modules: string, name: string] | undefined {
  const [, label = "", name = "", peers = ""] = /^\/?((@?[^@]+)@[^(]*)(.*)$/.exec(key) ?? [];
  const escaped = (text: string): string => text.replace(/[\\/:*?"<>|#]/g, "+");
  const exact = escaped(label + peers.replace(/\)$/, "").replace(/\)\(|[()]/g, "_"));

  const folder = stored.includes(exact) ? exact : stored.find((each) => each.startsWith(`${escaped(label)}_`));
  return folder ? [`${STORE}/${folder}/node_modules`, name] : undefined;
}
