// Reads a project that came to the page as a folder or a zip, with the packages that it needs.

import { problemOf, type Problem } from "../../core/problem";
import { isPackagePath } from "../paths";
import { readProject, withoutWrapper, wrapperOf, type ListedFile, type Project } from "../project";
import { collectPackages, type Collected } from "./collect";
import { folderOf, joined, resolved, type Disk, type DiskEntry, type Folders } from "./disk";
import { once } from "./installation";
import { foldersIn, withoutPackages } from "./listing";
import { lostLinks } from "./lost-links";

/** Beyond this, links lead round in a ring. */
const MOST_HOPS = 16;

export interface ImportedProject extends Project {
  /** The folder that it came in. */
  name?: string;
  collected?: Collected;
  /** Why its packages cannot come with it. */
  refusal?: Problem;
}

/** `folders` are for a listing that lacks what is under node_modules. */
export async function importProject(listing: ListedFile[], folders?: Folders): Promise<ImportedProject> {
  const own = withoutPackages(listing).filter(({ path }) => !path.startsWith("__MACOSX/"));
  const name = wrapperOf(own);
  const project = { ...(await readProject(withoutWrapper(own))), name };
  if (!own.some(({ path }) => isPackagePath(path))) return project;

  return packagesIn(folders ?? foldersIn(listing), name ?? "", project.files).then(
    (collected) => ({ ...project, collected }),
    (error: unknown) => ({ ...project, refusal: problemOf(error) }),
  );
}

async function packagesIn(folders: Folders, root: string, files: Project["files"]): Promise<Collected | undefined> {
  const links = (await lostLinks(folders, root, files)).map(
    ([path, target]) => [joined(root, path), joined(root, target)] as const,
  );

  return collectPackages(withLinks(folders, new Map(links)), root, files);
}

/** `lost` go before whatever stands in their place. A link that a zip has kept holds its target as its text. */
function withLinks(folders: Folders, lost: Map<string, string>): Disk {
  const listings = new Map<string, Promise<DiskEntry[]>>();
  const list = (folder: string): Promise<DiskEntry[]> => once(listings, folder, () => folders.list(folder));
  const added = entriesFor([...lost.keys()]);

  async function targetOf(folder: string, name: string): Promise<string | undefined> {
    const path = joined(folder, name);
    const isKept = (await list(folder)).some((entry) => entry.name === name && entry.kind === "link");

    return isKept ? resolved(folder, new TextDecoder().decode(await folders.read(path))) : (lost.get(path) ?? path);
  }

  async function realPath(path: string, hops = 0): Promise<string | undefined> {
    if (path === "") return path;

    const name = path.slice(path.lastIndexOf("/") + 1);
    const folder = await realPath(folderOf(path), hops);
    const target = folder === undefined || hops > MOST_HOPS ? undefined : await targetOf(folder, name);

    return target === undefined || target === joined(folder ?? "", name) ? target : realPath(target, hops + 1);
  }

  return {
    async list(folder) {
      const present = new Map((await list(folder)).map((entry) => [entry.name, entry]));
      for (const name of added.get(folder) ?? []) if (!present.has(name)) present.set(name, { name, kind: "link" });

      return [...present.values()];
    },
    read: (path) => folders.read(path),
    realPath,
  };
}

/** By folder, the names that links add to it. A scope such as "@shop" may hold nothing else. */
function entriesFor(paths: string[]): Map<string, Set<string>> {
  const names = new Map<string, Set<string>>();

  for (const path of paths.flatMap((each) => (/\/@[^/]+\/[^/]+$/.test(each) ? [each, folderOf(each)] : [each])))
    once(names, folderOf(path), () => new Set()).add(path.slice(path.lastIndexOf("/") + 1));

  return names;
}
