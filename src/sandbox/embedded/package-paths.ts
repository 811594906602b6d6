// Tells an installed package's files from the project's own.

const PACKAGE_FOLDER = /^(.*\/node_modules\/)((?:@[^/]+\/)?[^/]+)(\/|$)/;

export function isInPackage(path: string): boolean {
  return path.includes("/node_modules/");
}

/** The innermost package that holds a file. */
export function packageAround(path: string): { name: string; folder: string } | undefined {
  const [, parent, name] = PACKAGE_FOLDER.exec(path) ?? [];
  return name ? { name, folder: parent + name } : undefined;
}

/** As opposed to the name of a package or an alias. */
export function isPath(specifier: string): boolean {
  return /^(\.\.?(\/|$)|\/|file:)/.test(specifier);
}
