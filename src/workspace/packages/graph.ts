// Follows packages to those that they need. All are measured before any is read, so that too many are refused quickly.

import type { FileContent } from "../../core/files";
import { contentOf } from "../content";
import { isLibraryCode, needsOf } from "./contents";
import { joined, type Disk } from "./disk";
import { importsIn, packageNamedBy } from "./imports";
import { once, type Installation, type Installed, type PackageFile } from "./installation";
import { checkPackageLimits, type Measure } from "./limits";
import { isNeverLoaded, isTool } from "./toolchain";

/** Enough to keep a disk busy, and far fewer than a process may have open. */
const READ_AT_ONCE = 64;

export interface GraphNode extends Measure {
  installed: Installed;
  files: PackageFile[];
  /** By the name that it imports each by. */
  needs: Map<string, Installed>;
  /** Empty until it has been read. */
  contents: Map<string, FileContent>;
}

export class PackageGraph {
  private readonly nodes = new Map<Installed, Promise<GraphNode>>();

  constructor(
    private readonly disk: Disk,
    private readonly installation: Installation,
  ) {}

  /** These packages and all that they are known to need. */
  async closureOf(roots: Installed[]): Promise<GraphNode[]> {
    const reached = new Map<Installed, GraphNode>();

    for (let next = roots; next.length > 0;) {
      const nodes = await Promise.all(
        [...new Set(next)].map((each) => once(this.nodes, each, () => this.survey(each))),
      );
      for (const node of nodes) reached.set(node.installed, node);
      next = nodes.flatMap(({ needs }) => [...needs.values()]).filter((each) => !reached.has(each));
    }

    return [...reached.values()];
  }

  /** A package may import one that it does not declare. That shows only once it is read, so this goes round again. */
  async read(roots: Installed[]): Promise<GraphNode[]> {
    const done = new Set<GraphNode>();

    for (;;) {
      const nodes = await this.closureOf(roots);
      checkPackageLimits(nodes);
      if (nodes.every((node) => done.has(node))) return nodes;

      for (const node of nodes) if (!done.has(node)) await this.fill(node).then(() => done.add(node));
    }
  }

  private async survey(installed: Installed): Promise<GraphNode> {
    const files = await this.installation.filesOf(installed);
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    const measure = { name: installed.name, bytes, count: files.length };
    const node = { ...measure, installed, files, needs: new Map(), contents: new Map() };

    if (!installed.isNative) await this.connect(node, needsOf(installed.manifest));
    return node;
  }

  private async fill(node: GraphNode): Promise<void> {
    const { installed, files, contents } = node;

    for (let start = 0; start < files.length; start += READ_AT_ONCE) {
      const batch = files.slice(start, start + READ_AT_ONCE);
      const read = async ({ path }: PackageFile): Promise<unknown> =>
        contents.set(path, contentOf(await this.disk.read(joined(installed.folder, path))));
      await Promise.all(batch.map(read));
    }

    const imported = [...contents].flatMap(([path, text]) =>
      typeof text === "string" && isLibraryCode(path) ? importsIn(text) : [],
    );
    const { peerDependencies } = installed.manifest;
    const isPeer = (name: string): boolean => Object.hasOwn(Object(peerDependencies), name);
    await this.connect(
      node,
      imported.filter((name) => name !== installed.name && (!isTool(name) || isPeer(name))),
    );
  }

  private async connect({ installed, needs }: GraphNode, names: string[]): Promise<void> {
    for (const name of new Set(names)) {
      // A manifest is anyone's text, and a name such as "../.." must not become a path.
      if (isNeverLoaded(name) || packageNamedBy(name) !== name) continue;

      const found = await this.installation.find(name, installed.folder);
      if (found) needs.set(name, found.installed);
    }
  }
}
