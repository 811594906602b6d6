// Collects the installed packages that a project needs, as files under node_modules/.

import type { FileContent } from "../../core/files";
import { asText } from "../../core/json";
import { isUnder } from "../paths";
import { joined, type Disk } from "./disk";
import { PackageGraph, type GraphNode } from "./graph";
import { Installation, type Installed } from "./installation";
import { layOut } from "./layout";
import { fits } from "./limits";
import { isBuiltApart, LINKS_FILE } from "./links";
import { RUNNERS_FILE, undeclaredRunners } from "./runner-versions";
import { wantedBy, type Want } from "./wanted";

type Files = Record<string, FileContent>;

export interface Collected {
  files: Files;
  /** Those that the project itself names, each with its version. */
  names: string[];
  /** Of these, only enough is taken for the sandbox to name them. */
  native: string[];
}

/** What a project's own files lead to, by path in the workspace. */
interface Roots {
  needed: Map<string, Installed>;
  spare: Map<string, Installed>;
  links: Map<string, string>;
  /** Where a package that the project cannot find would be found, if it were put there. */
  absent: Set<string>;
}

/** `root` is the real folder on the disk that `files` came from. Nothing, if they need no package that is there. */
export async function collectPackages(disk: Disk, root: string, files: Files): Promise<Collected | undefined> {
  const installation = new Installation(disk);
  const graph = new PackageGraph(disk, installation);
  const roots = await rootsOf(wantedBy(files), installation, root, files);

  const direct = await withSpares(roots, graph);
  const runners = await undeclaredRunners(installation, root, files);
  if (direct.size + roots.links.size + runners.length === 0) return undefined;

  const nodes = await graph.read([...direct.values()]);
  const places = layOut(direct, nodes, new Set([...roots.absent, ...roots.links.keys()]));

  return {
    files: { ...filesAt(places, roots.links), ...listAt(RUNNERS_FILE, runners) },
    names: sorted([
      ...[...direct.values()].map(labelOf),
      ...[...roots.links.keys()].map(nameAt),
      ...runners.map(([place, major]) => `${place.replace(/^.*\//, "")}@${major}`),
    ]),
    native: sorted(nodes.filter(({ installed }) => installed.isNative).map(({ name }) => name)),
  };
}

async function rootsOf(wants: Want[], installation: Installation, root: string, files: Files): Promise<Roots> {
  const roots: Roots = { needed: new Map(), spare: new Map(), links: new Map(), absent: new Set() };
  const inProject = (path: string): string | undefined =>
    isUnder(path, root) ? path.slice(root.length).replace(/^\//, "") : undefined;

  for (const { name, folder, isSpare } of new Map(wants.map((each) => [JSON.stringify(each), each])).values()) {
    const found = await installation.find(name, joined(root, folder));
    const place = joined(inProject(found?.holder ?? root) ?? "", "node_modules", name);
    if (!found) {
      roots.absent.add(place);
      continue;
    }

    const own = inProject(found.installed.folder);
    const isOwn = own !== undefined && Object.hasOwn(files, joined(own, "package.json"));
    if (isOwn && !(await isBuiltApart(found.installed, own, files, installation))) roots.links.set(place, own);
    else roots[isSpare ? "spare" : "needed"].set(place, found.installed);
  }

  return roots;
}

/** A package that nothing loads yet is no reason to refuse the others. */
async function withSpares({ needed, spare }: Roots, graph: PackageGraph): Promise<Map<string, Installed>> {
  const chosen = new Map(needed);

  for (const place of sorted([...spare.keys()])) {
    const installed = spare.get(place) as Installed;
    if (fits(await graph.closureOf([...chosen.values(), installed]))) chosen.set(place, installed);
  }

  return chosen;
}

function filesAt(places: Map<string, GraphNode>, links: Roots["links"]): Files {
  const entries = [...places].flatMap(([place, { contents }]) =>
    [...contents].map(([path, content]) => [joined(place, path), content] as const),
  );

  return { ...Object.fromEntries(entries), ...listAt(LINKS_FILE, [...links].sort()) };
}

function listAt(path: string, entries: [string, unknown][]): Files {
  return entries.length > 0 ? { [path]: JSON.stringify(Object.fromEntries(entries)) } : {};
}

function labelOf({ name, manifest: { version } }: Installed): string {
  return asText(version) ? `${name}@${asText(version)}` : name;
}

function nameAt(place: string): string {
  return place.replace(/^.*node_modules\//, "");
}

function sorted(names: string[]): string[] {
  return [...new Set(names)].sort();
}
