// A project's installed packages. A scenario only names them, so that no journal, file or link grows by their size.

import * as z from "zod";
import type { FileContent } from "./files";

export const packagesSchema = z.strictObject({
  /** A hash of their files. The other fields are for people to read. */
  id: z.string().regex(/^[0-9a-f]{32}$/, "give the 32 hexadecimal digits that Import wrote"),
  /** Those that the project itself loads, each with its version. */
  names: z.array(z.string()),
  bytes: z.int().min(0),
  /** Those that need machine code, and so cannot be loaded. */
  native: z.array(z.string()).optional(),
});

export type Packages = z.infer<typeof packagesSchema>;

/** By path in the workspace, which is always under a node_modules. */
export type PackageFiles = Record<string, FileContent>;
