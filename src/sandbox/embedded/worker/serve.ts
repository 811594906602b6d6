// Answers the requests that reach a sandbox worker.

// First, since QuickJS names its methods by this symbol as it loads.
import "./symbol-dispose";
import { ProblemError } from "../../../core/problem";
import type { TestReport } from "../../../core/sandbox";
import { applyChanges, EMPTY_TREE } from "../../../workspace/tree";
import { ROOT } from "../bridge";
import { Realm } from "../own-loop/realm";
import { problem } from "../problems";
import type { Reply, Request } from "../protocol";
import { bootMachine, type Machine } from "./machine";
import type { Session } from "./process";
import { contextOf } from "./programs/list";
import { ENVIRONMENT } from "./programs/program";
import { runTestScript } from "./programs/test-script";
import { rewinding, type RewindingMachine } from "./rewinding";
import { runCode } from "./run-code";
import { TestRun } from "./testing/test-run";
import { Volume } from "./volume";

export function serve(send: (reply: Reply) => void): (request: Request) => void {
  let machine: Machine;
  let programs: RewindingMachine;
  let loop: Realm;
  let tree = EMPTY_TREE;

  const sendProgress = (text: string): void => send({ type: "progress", text });

  async function answer(request: Request): Promise<Reply> {
    if (request.type === "boot") {
      machine = await bootMachine(request.guest, request.image);
      programs = rewinding(machine);
      return { type: "ready", image: request.image ? undefined : machine.image };
    }

    const { job, changes, timeoutMs } = request;
    tree = applyChanges(tree, changes);
    const volume = new Volume(job.kind === "code" ? EMPTY_TREE : tree);
    const session = { machine: programs, volume, timeoutMs, endsAt: performance.now() + timeoutMs };

    switch (job.kind) {
      case "step":
        if (job.start) loop = await Realm.open(machine);
        return { type: "done", result: loop.step(job, timeoutMs) };
      case "code":
        return { type: "done", result: await runCode(session, job, sendProgress) };
      case "tests":
        return { type: "done", result: await runTests(session, job.files) };
      case "shell":
        // The shell is most of a worker's weight, and few runs use it.
        return { type: "done", result: await (await import("./shell/run-shell")).runShell(contextOf(session), job) };
    }
  }

  return (request) =>
    void answer(request).then(send, (error: unknown) => {
      const crash = problem("embedded_crashed", { reason: String(error) });
      send({ type: "failed", problem: error instanceof ProblemError ? error.problem : crash });
    });
}

function runTests(session: Session, files?: string[]): Promise<TestReport> {
  const context = { ...contextOf(session), run: new TestRun() };
  return runTestScript(context, { cwd: ROOT, env: ENVIRONMENT, args: [], stdin: "" }, files);
}
