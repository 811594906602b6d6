// Finds the file that an import names, by the rules of Node, TypeScript and the test runners together.

import posix from "path-browserify";
import { asText } from "../../../../core/json";
import { ProblemError, type Problem } from "../../../../core/problem";
import type { LoadedBy } from "../../bridge";
import { isInPackage, isPath } from "../../package-paths";
import { problem } from "../../problems";
import { findManifest, foldersUpFrom, manifestIn, packageOf, type Manifest } from "../manifest";
import { inWorkspace, type Volume } from "../volume";
import { aliasOf } from "./aliases";
import { exportedPath, importedTarget } from "./package-maps";
import { isDeclared, nativePackageAround } from "./packages";

const EXTENSIONS = [".js", ".ts", ".mjs", ".cjs", ".mts", ".cts", ".jsx", ".tsx", ".json", ".node"];
/** A package may ship its sources beside what Node would load. */
const PACKAGE_EXTENSIONS = [...new Set([".js", ".json", ".node", ...EXTENSIONS])];
const VITE_QUERY = /\?(raw|url|inline|worker|init)\b/;
const PACKAGE_NAME = /^(@[^/]+\/)?[\w-]/;
/** The sandbox stands in for their main entries only. */
const STOOD_IN_FOR = /^(vitest|jest|mocha|chai)\//;

export const NODE_CONDITIONS = ["node", "node-addons", "module-sync"];

export interface ResolutionRules {
  /** Besides "default", and "import" or "require". */
  conditions: string[];
  /** Set where the real runner is known not to read tsconfig.json's aliases. They then come last, with a warning. */
  onUnreadAlias?(warning: Problem): void;
}

export interface Request {
  specifier: string;
  folder: string;
  by: LoadedBy;
  /** Whether Node itself resolves it: a path must then name its file in full, and there are no aliases. */
  isExact: boolean;
}

export class Resolver {
  constructor(
    private readonly volume: Volume,
    private readonly rules: ResolutionRules,
  ) {}

  /** Throws a ProblemError where only the sandbox keeps the module from loading, and otherwise Node's error. */
  resolve(request: Request): string {
    const [query] = VITE_QUERY.exec(request.specifier) ?? [];
    if (query) throw unsupported(`imports that end in ${query}`);

    const path = this.locate(request);

    const name = nativePackageAround(this.volume, path);
    if (name) throw new ProblemError(problem("embedded_native_package", { name }));
    if (path.endsWith(".node")) throw unsupported(`the native addon ${inWorkspace(path)}`);

    return path;
  }

  /** For a module that may never be loaded, such as one that is mocked. */
  find(request: Request): string | undefined {
    try {
      return this.locate(request);
    } catch {
      return undefined;
    }
  }

  private locate(request: Request): string {
    const { specifier, folder } = request;
    if (!isPath(specifier)) return this.volume.realPath(this.byName(request));

    const written = specifier.startsWith("file:") ? decodeURIComponent(new URL(specifier).pathname) : specifier;
    return this.volume.realPath(this.atPath(written, folder, request));
  }

  private atPath(written: string, folder: string, request: Request): string {
    const path = posix.resolve(folder, written.replace(/\?.*/, ""));
    const isFolder = /(^|\/)\.{0,2}$/.test(written);

    const found = (isFolder ? undefined : this.asFile(path)) ?? this.asFolder(path);
    // Machine code is never collected or built, so its absence proves nothing.
    if (!found && (path.endsWith(".node") || nativePackageAround(this.volume, path))) return path;
    if (!found) throw notFound(request);
    if (request.isExact && found !== path)
      throw notFound(request, `. Node needs the name in full: ${inWorkspace(found)}`);

    return found;
  }

  private asFile(path: string): string | undefined {
    const extended = (isInPackage(path) ? PACKAGE_EXTENSIONS : EXTENSIONS).map((extension) => path + extension);
    const typed = [path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"), path.replace(/\.js$/, ".tsx")];

    return [path, ...extended, ...typed].find((each) => this.volume.isFile(each));
  }

  private asFolder(path: string): string | undefined {
    const main = asText(manifestIn(this.volume, path)?.fields.main);
    const starts = main ? [main, `${main}/index`, "index"] : ["index"];

    return starts.map((start) => this.asFile(posix.resolve(path, start))).find(Boolean);
  }

  private byName(request: Request): string {
    const { onUnreadAlias } = this.rules;

    const early = onUnreadAlias ? undefined : this.asAlias(request).path;
    const found = early ?? this.asOwnName(request) ?? this.asInstalled(request);
    if (found) return found;

    const { path, isListed } = this.asAlias(request);
    if (!path) throw this.missing(request, isListed);

    onUnreadAlias?.(problem("embedded_alias_followed", { file: "tsconfig.json" }));
    return path;
  }

  private asAlias({ specifier, folder, isExact }: Request): { path?: string; isListed?: boolean } {
    if (isExact || isInPackage(`${folder}/`)) return {};

    const { paths, isListed } = aliasOf(this.volume, specifier, folder, this.findBaseConfig);
    return { path: paths.map((path) => this.asFile(path) ?? this.asFolder(path)).find(Boolean), isListed };
  }

  private readonly findBaseConfig = (specifier: string, folder: string): string | undefined =>
    [specifier, `${specifier}.json`, `${specifier}/tsconfig.json`]
      .map((each) => this.find({ specifier: each, folder, by: "require", isExact: true }))
      .find((path) => path?.endsWith(".json"));

  /** A package may import itself by name, and its own files or other packages through `#names`. */
  private asOwnName(request: Request): string | undefined {
    const { specifier, folder } = request;
    const manifest = findManifest(this.volume, folder);
    if (!manifest) return undefined;

    const { name, exports, imports } = manifest.fields;
    if (!specifier.startsWith("#"))
      return name === packageOf(specifier) && exports != null ? this.asExported(manifest, request) : undefined;
    if (imports == null) return undefined;

    const target = importedTarget(manifest, specifier, this.conditionsOf(request));
    if (target.startsWith("/")) return this.atPath(target, folder, request);

    const other = { ...request, specifier: target, folder: manifest.folder };
    const found = this.asInstalled(other);
    if (!found) throw this.missing(other);
    return found;
  }

  private asInstalled(request: Request): string | undefined {
    const { specifier, by, isExact } = request;
    const name = packageOf(specifier);

    for (const parent of foldersUpFrom(request.folder)) {
      const folder = posix.join(parent, "node_modules", name);
      const manifest = manifestIn(this.volume, folder);
      if (manifest?.fields.exports != null) return this.asExported(manifest, request);

      if (this.volume.isFolder(folder)) {
        const subpath = specifier.slice(name.length);
        return this.atPath(`.${subpath}`, folder, {
          ...request,
          isExact: isExact && by === "import" && subpath !== "",
        });
      }

      const loneFile = name === specifier && this.asFile(folder);
      if (loneFile) return loneFile;
    }

    return undefined;
  }

  private asExported(manifest: Manifest, request: Request): string {
    const { specifier, folder } = request;
    const subpath = `.${specifier.slice(packageOf(specifier).length)}`;
    const path = exportedPath(manifest, subpath, this.conditionsOf(request));

    return this.atPath(path, folder, request);
  }

  private conditionsOf({ by }: Request): string[] {
    return [by, ...this.rules.conditions];
  }

  private missing(request: Request, isListedAlias = false): Error {
    const { specifier, folder, isExact } = request;
    const name = packageOf(specifier);
    const absence = problem("embedded_needs_package", { name });

    if (STOOD_IN_FOR.test(specifier)) return unsupported(specifier);
    if (isDeclared(this.volume, name, folder)) return new ProblemError(absence);
    if (isListedAlias) return notFound(request, ". No file is where the paths in tsconfig.json lead");
    if (PACKAGE_NAME.test(name)) return Object.assign(notFound(request), { message: absence.message });

    return isExact ? notFound(request) : new ProblemError(problem("embedded_unknown_alias", { name: specifier }));
  }
}

function unsupported(feature: string): Error {
  return new ProblemError(problem("embedded_unsupported", { feature }));
}

function notFound({ specifier, folder, by }: Request, advice = ""): Error {
  const error = new Error(`Cannot find module '${specifier}' from '${inWorkspace(folder) || "."}'${advice}`);
  return Object.assign(error, { code: by === "import" ? "ERR_MODULE_NOT_FOUND" : "MODULE_NOT_FOUND" });
}
