// Finds installed packages as Node would: in the nearest node_modules, and through symbolic links.

import { asText, type JsonObject } from "../../core/json";
import { fieldsIn, isTaken, saysNative } from "./contents";
import { foldersUpFrom, joined, type Disk, type DiskEntry } from "./disk";

/** They are all that the sandbox needs in order to name a package as native. */
const OF_A_NATIVE_PACKAGE = ["package.json", "binding.gyp"];

export interface Installed {
  name: string;
  /** Its real folder on the disk. */
  folder: string;
  manifest: JsonObject;
  isNative: boolean;
}

export interface Found {
  installed: Installed;
  /** The folder whose node_modules has it. */
  holder: string;
}

export interface PackageFile {
  /** Within its package. */
  path: string;
  size: number;
}

export class Installation {
  private readonly listings = new Map<string, Promise<DiskEntry[]>>();
  private readonly packages = new Map<string, Promise<Installed>>();

  constructor(private readonly disk: Disk) {}

  async find(name: string, from: string): Promise<Found | undefined> {
    for (const holder of foldersUpFrom(from)) {
      const installed = await this.at(joined(holder, "node_modules"), name);
      if (installed) return { installed, holder };
    }

    return undefined;
  }

  /** Those that are worth taking. Links among them are not followed. */
  async filesOf(installed: Installed, within = ""): Promise<PackageFile[]> {
    const entries = await this.list(joined(installed.folder, within));

    const found = entries.map(async (entry): Promise<PackageFile[]> => {
      const path = joined(within, entry.name);
      if (installed.isNative && !OF_A_NATIVE_PACKAGE.includes(path)) return [];
      if (entry.kind === "file") return isTaken(path) ? [{ path, size: entry.size }] : [];

      const isOwnFolder = entry.kind === "folder" && path !== "node_modules" && entry.name !== ".git";
      return isOwnFolder ? this.filesOf(installed, path) : [];
    });
    return (await Promise.all(found)).flat();
  }

  list(folder: string): Promise<DiskEntry[]> {
    return once(this.listings, folder, () => this.disk.list(folder));
  }

  private async at(modules: string, name: string): Promise<Installed | undefined> {
    const [first = "", second] = name.split("/");
    const outer = await this.entryIn(modules, first);
    const entry = outer && second ? await this.entryIn(joined(modules, first), second) : outer;
    if (!entry || entry.kind === "file") return undefined;

    const path = joined(modules, name);
    const folder = await this.disk.realPath(path);
    // A link could lead anywhere, so it counts only if a package is at its end.
    if (folder === undefined || (folder !== path && !(await this.entryIn(folder, "package.json")))) return undefined;

    return once(this.packages, folder, () => this.open(name, folder));
  }

  private async open(name: string, folder: string): Promise<Installed> {
    const hasManifest = (await this.entryIn(folder, "package.json"))?.kind === "file";
    const bytes = hasManifest ? await this.disk.read(joined(folder, "package.json")) : undefined;
    const manifest = fieldsIn(new TextDecoder().decode(bytes));
    const isNative = saysNative(manifest) || (await this.entryIn(folder, "binding.gyp")) !== undefined;

    return { name: asText(manifest.name) || name, folder, manifest, isNative };
  }

  private async entryIn(folder: string, name: string): Promise<DiskEntry | undefined> {
    return (await this.list(folder)).find((entry) => entry.name === name);
  }
}

export function once<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}
