// The embedded sandbox: QuickJS in disposable workers. Nothing starts until it is first used.

import type { Tree } from "../../core/files";
import type { CodeRunner, Sandbox } from "../../core/sandbox";
import type { Call } from "./connection";
import { openProgram } from "./own-loop/program";
import { Pool } from "./pool";
import type { Job, Results, Spawn } from "./protocol";

export function createEmbeddedSandbox(spawn: Spawn): Sandbox & CodeRunner {
  const pool = new Pool(spawn, "node");
  const loops = new Pool(spawn, "loop");

  function run<Each extends Job>(job: Each, call: Call, tree?: Tree): Promise<Results[Each["kind"]]> {
    return pool.use(call.signal, (connection) => connection.run(job, tree, call) as Promise<Results[Each["kind"]]>);
  }

  return {
    kind: "embedded",

    async prepare(_tree, { signal, onPhase }) {
      if (pool.ready) return;

      if (!signal.aborted) onPhase("boot");
      await pool.use(signal, () => Promise.resolve());
    },

    runCode: (body, call) => run({ kind: "code", body, scope: call.scope }, call),
    openProgram: (code, seed) => openProgram(loops, code, seed),
    runTests: (tree, options) => run({ kind: "tests", files: options.files }, options, tree),
    exec: (tree, command, options) => run({ kind: "shell", command, cwd: options.cwd ?? "" }, options, tree),
  };
}
