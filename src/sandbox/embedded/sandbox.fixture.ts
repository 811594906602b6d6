// The embedded sandbox that tests share, and short ways to call it.

import type { FileContent } from "../../core/files";
import { createTree } from "../../workspace/tree";
import { sandboxInNode } from "./in-node";
// Bundled now, so that no test's time goes on it.
import "./worker/sandbox-node?bundle";

export const sandbox = sandboxInNode;

export const within = (timeoutMs = 20_000) => ({ signal: new AbortController().signal, timeoutMs });

export const runTests = (files: Record<string, FileContent>) => sandbox.runTests(createTree(files), within());
export const runCode = (body: string, scope = {}) => sandbox.runCode(body, { ...within(), scope });
