// The WebContainer sandbox: real Node and npm. There is one filesystem, so calls take turns.

import type { WebContainer } from "@webcontainer/api";
import type { Tree } from "../../core/files";
import { ProblemError } from "../../core/problem";
import type { Deadline, Preparation, Sandbox } from "../../core/sandbox";
import { dependenciesOf } from "../../workspace/manifest";
import { isUnder, normalisePath } from "../../workspace/paths";
import { bootContainer } from "./boot";
import { Mirror } from "./mirror";
import { problem } from "./problems";
import { spawnerFor, type Spawner } from "./process";
import { TestRunner } from "./tests";

const INSTALL_MS = 5 * 60_000;
const QUOTED_OF_INSTALL = 2000;
const NOTHING_INSTALLED = JSON.stringify([{}, null]);

interface Machine {
  container: WebContainer;
  mirror: Mirror;
  tests: TestRunner;
}

export function createContainerSandbox(apiKey?: string): Sandbox {
  let booting: Promise<Machine> | undefined;
  let isBooted = false;
  let installed: string | undefined = NOTHING_INSTALLED;
  let queue: Promise<unknown> = Promise.resolve();

  async function boot(): Promise<Machine> {
    const container = await bootContainer(apiKey);
    isBooted = true;
    return { container, mirror: new Mirror(container.fs), tests: new TestRunner(container) };
  }

  function inTurn<Value>(signal: AbortSignal, work: (machine: Machine) => Promise<Value>): Promise<Value> {
    const turn = queue.then(async () => {
      const machine = await (booting ??= boot());
      if (signal.aborted) throw new ProblemError(problem("container_cancelled"));
      return work(machine);
    });

    queue = turn.catch(() => {});
    return turn;
  }

  async function install({ container, mirror }: Machine, tree: Tree, { signal, onPhase }: Preparation): Promise<void> {
    const wanted = JSON.stringify([dependenciesOf(tree), tree.files.get("package-lock.json") ?? null]);
    if (wanted === installed) return;

    onPhase("install");
    installed = undefined;
    await mirror.write(tree);
    mirror.forget();

    // With nothing to install, npm would need a package.json just to remove what another project left.
    const spawn = spawnerFor(container, { signal, timeoutMs: INSTALL_MS });
    if (wanted === NOTHING_INSTALLED) await container.fs.rm("node_modules", { recursive: true, force: true });
    else await npmInstall(spawn);

    installed = wanted;
  }

  /** Another tree may have had its turn since this one was prepared, so what it needs is checked again. */
  function withTree<Value>(
    tree: Tree,
    deadline: Deadline,
    work: (machine: Machine, spawn: Spawner) => Promise<Value>,
  ): Promise<Value> {
    return inTurn(deadline.signal, async (machine) => {
      await install(machine, tree, { signal: deadline.signal, onPhase: () => {} });
      await machine.mirror.write(tree);
      machine.mirror.forget();

      return work(machine, spawnerFor(machine.container, deadline));
    });
  }

  return {
    kind: "webcontainer",

    prepare(tree, preparation) {
      if (!isBooted) preparation.onPhase("boot");
      return inTurn(preparation.signal, (machine) => install(machine, tree, preparation));
    },

    runTests: (tree, options) =>
      withTree(tree, options, ({ tests }, spawn) => tests.run(tree, options.files ?? [], spawn)),

    exec: (tree, command, { cwd = "", ...deadline }) =>
      withTree(tree, deadline, async ({ mirror }, spawn) => {
        const finished = await spawn(["jsh", "-c", command], { cwd: cwd || undefined });
        return { ...finished, changes: await mirror.changesFrom(tree), cwd: folderAfter(command, cwd, tree) };
      }),
  };
}

async function npmInstall(spawn: Spawner): Promise<void> {
  const { output, exitCode } = await spawn(["npm", "install", "--no-audit", "--no-fund"]);
  if (exitCode !== 0)
    throw new ProblemError(problem("container_install_failed", { output: output.slice(-QUOTED_OF_INSTALL) }));
}

/** Each command gets a new shell, so only a `cd` on its own can be followed. */
function folderAfter(command: string, cwd: string, tree: Tree): string {
  const [, target] = /^\s*cd\s+["']?([^"'&|;]+?)["']?\s*$/.exec(command) ?? [];
  if (!target || (cwd === "" && target.startsWith(".."))) return cwd;

  const folder = normalisePath(`./${cwd}/${target}`);
  return [...tree.files.keys()].some((path) => path !== folder && isUnder(path, folder)) ? folder : cwd;
}
