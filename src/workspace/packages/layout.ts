// Lays packages out as plain folders, so that each still finds the versions that it found on the disk.
// npm, pnpm and hoisting all come to the same layout.

import { foldersUpFrom, joined } from "./disk";
import type { GraphNode } from "./graph";
import type { Installed } from "./installation";
import { checkPackageLimits, MAX_FILES } from "./limits";

const DEEPEST = 16;

/**
 * By path in the workspace. `direct` are the packages that the project's own files load, where they find them. `taken`
 * are paths that must hold no package: the project's links, and what it imports but cannot find.
 */
export function layOut(direct: Map<string, Installed>, nodes: GraphNode[], taken: Set<string>): Map<string, GraphNode> {
  const nodeOf = new Map(nodes.map((node) => [node.installed, node]));
  const places = new Map(inOrder(direct).map(([path, each]) => [path, nodeOf.get(each) as GraphNode]));

  // A map's loop reaches what is added to it, so this goes breadth first and never hides what an earlier package found.
  for (const [place, { needs }] of places) {
    for (const [name, installed] of inOrder(needs)) {
      const candidates = foldersUpFrom(place).map((folder) => joined(folder, "node_modules", name));
      const nearest = candidates.find((path) => places.has(path) || taken.has(path));
      if (nearest && places.get(nearest)?.installed === installed) continue;

      places.set(joined(nearest ? place : "", "node_modules", name), nodeOf.get(installed) as GraphNode);
    }

    // Versions that need each other in a ring would be nested without end.
    if (place.split("node_modules/").length > DEEPEST || places.size > MAX_FILES) break;
  }

  checkPackageLimits([...places.values()]);
  return places;
}

function inOrder<Value>(map: Map<string, Value>): [string, Value][] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1));
}
