// A monorepo's own packages. They stay links to the project's folders, so that its tests see an agent's edits to them.

import type { FileContent, Tree } from "../../core/files";
import { asText } from "../../core/json";
import { fieldsIn } from "./contents";
import { joined } from "./disk";
import type { Installation, Installed } from "./installation";

/** A tree has no links, so this file lists them: each folder under node_modules, and the folder that it stands for. */
export const LINKS_FILE = "node_modules/.links.json";

export function linksIn({ files }: Pick<Tree, "files">): [path: string, target: string][] {
  return Object.entries(fieldsIn(asText(files.get(LINKS_FILE)))).map(([path, target]) => [path, asText(target)]);
}

/** Whether a package starts from built files, such as those in dist/, that are on the disk but not in the workspace. */
export async function isBuiltApart(
  { folder, manifest: { main = "index.js", exports = {} } }: Installed,
  inProject: string,
  files: Record<string, FileContent>,
  installation: Installation,
): Promise<boolean> {
  const starts = Array.from(JSON.stringify([main, exports]).matchAll(/[:[,]"(?:\.\/)?([^"/]+)/g), ([, name]) => name);
  const paths = Object.keys(files);
  const isKept = (path: string): boolean => paths.some((each) => each === path || each.startsWith(`${path}/`));

  return (await installation.list(folder)).some(
    ({ name }) => starts.includes(name) && !isKept(joined(inProject, name)),
  );
}
