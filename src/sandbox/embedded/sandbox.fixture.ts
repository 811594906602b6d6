// One embedded sandbox for a test file, and short ways to call it.

import { afterAll } from "vitest";
import type { FileContent } from "../../core/files";
import { createTree } from "../../workspace/tree";
import { createEmbeddedSandbox } from "./sandbox";
import { spawnInNode } from "./spawn-node";

export const sandbox = createEmbeddedSandbox(spawnInNode);
afterAll(() => sandbox.dispose());

export const within = (timeoutMs = 20_000) => ({ signal: new AbortController().signal, timeoutMs });

export const runTests = (files: Record<string, FileContent>) => sandbox.runTests(createTree(files), within());
export const runCode = (body: string, scope = {}) => sandbox.runCode(body, { ...within(), scope });
