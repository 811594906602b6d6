// What the page asks about loops, tools, models and files, outside any run.

import type { Connection } from "../core/connection";
import type { FileContent, Tree } from "../core/files";
import type { JsonObject } from "../core/json";
import { DEFAULT_LIMITS } from "../core/limits";
import type { LoopDeclaration } from "../core/loop";
import type { ToolSpec } from "../core/messages";
import type { Problem } from "../core/problem";
import type { ModelRequest } from "../core/request";
import type { CommandResult, Deadline, Sandbox, SandboxKind, TestReport } from "../core/sandbox";
import type { Scenario } from "../core/scenario";
import { missingVariables } from "../core/variables";
import type { JournalEvent } from "../journal/events";
import { LOOPS } from "../loops/list";
import { parseReact } from "../loops/react/parse";
import { createModel, type ModelChoice } from "../models/kinds";
import { assessmentOf, checksOf } from "../runner/checks/assess";
import { INERT } from "../runner/replay";
import { driveJournal, newJournal, runScenario } from "../runner/session";
import { builtInSpecs } from "../tools/toolbox";
import { reportOf, type ReportedCall } from "../views/report";
import { RunView } from "../views/run-view";
import { createTree } from "../workspace/tree";
import { page } from "./page";
import { place } from "./place";
import { sandboxesFor } from "./sandboxes";

/** For what a user runs by hand, who can see that it is still going. */
const BY_HAND_MS = 60_000;

const SCRIPT = { kind: "scripted" } as ModelChoice;

export interface BuiltIns {
  loops: (LoopDeclaration & { name: string })[];
  tools: ToolSpec[];
}

type Files = Record<string, FileContent>;

let byHand = new AbortController();
const asides = new Map<string, AbortController>();

async function prepared(
  files: Files,
  kind: SandboxKind,
): Promise<{ sandbox: Sandbox; tree: Tree; deadline: Deadline }> {
  const { sandbox } = sandboxesFor(kind);
  const tree = createTree(files);
  const { signal } = byHand;
  await sandbox.prepare(tree, { signal, onPhase: () => {} });

  return { sandbox, tree, deadline: { signal, timeoutMs: BY_HAND_MS } };
}

export const workbenchCommands = {
  builtIns: (): BuiltIns => ({
    loops: Object.entries(LOOPS).map(([name, { open, ...declared }]) => ({ name, ...declared })),
    tools: builtInSpecs("embedded"),
  }),

  /** Starts the embedded sandbox early, so that the first test run does not wait for it. */
  warmUp: async (): Promise<void> => void (await prepared({}, "embedded")),

  /**
   * The real loop, held before its first model call. Hooks are left out, since a preview runs nothing.
   * A variable with no value is shown as it was written.
   */
  async firstRequest(scenario: Scenario): Promise<ModelRequest> {
    const unfilled = Object.fromEntries(missingVariables(scenario).map((name) => [name, `{{${name}}}`]));
    const vars = scenario.vars && { ...scenario.vars, ...unfilled };
    const journal = newJournal({ ...scenario, vars, hooks: {} }, scenario.sandbox ?? "embedded");
    const run = driveJournal(journal, INERT, { paused: true });
    await run.rest();

    const view = new RunView(run.events);
    return view.requests.at(view.turns.turns[0]?.seq ?? 0);
  },

  /** Through the whole pipeline, so the arguments are checked as they would be in a run. */
  async tryTool({ task, tools, files }: Scenario, tool: string, args: string): Promise<ReportedCall | undefined> {
    const scenario = {
      task,
      tools,
      files,
      limits: { ...DEFAULT_LIMITS, maxSteps: 1 },
      script: [{ calls: [{ tool, args }] }],
    };
    const view = await runScenario(scenario, {
      model: createModel(SCRIPT, { scenario }),
      ...sandboxesFor("embedded"),
    });

    return reportOf(view).toolCalls[0];
  },

  /** Runs a scenario to its end and keeps nothing. `cancelAside` takes the same `ticket`. */
  async runAside(
    scenario: Scenario,
    choice = SCRIPT,
    ticket: string,
  ): Promise<{ events: JournalEvent[]; failures: Problem[] }> {
    const services = { model: createModel(choice, { ...place, scenario }), ...sandboxesFor("embedded") };
    const cancelling = new AbortController();

    asides.set(ticket, cancelling);
    const view = await runScenario(scenario, services, cancelling.signal).finally(() => asides.delete(ticket));

    const { failures } = assessmentOf(view, await checksOf(view, services, cancelling.signal));
    return { events: view.events, failures };
  },

  cancelAside: (ticket: string): void => asides.get(ticket)?.abort(),

  parseReact,

  async runTests(files: Files, kind: SandboxKind): Promise<TestReport> {
    const { sandbox, tree, deadline } = await prepared(files, kind);
    return sandbox.runTests(tree, deadline);
  },

  async exec(files: Files, kind: SandboxKind, command: string, cwd: string): Promise<CommandResult> {
    const { sandbox, tree, deadline } = await prepared(files, kind);
    return sandbox.exec(tree, command, { ...deadline, cwd });
  },

  stopByHand(): void {
    byHand.abort();
    byHand = new AbortController();
  },

  listModels: async (connection: Connection, key?: string): Promise<string[]> =>
    (await import("../models/live/diagnose")).listModels(connection, key, page),

  diagnose: async (connection: Connection, key?: string): Promise<Problem | undefined> =>
    (await import("../models/live/diagnose")).diagnose(connection, key, page),

  onTheWire: async (request: ModelRequest, sent?: JsonObject): Promise<{ body: object; curl: string }> =>
    (await import("../models/live/on-the-wire")).onTheWire(request, sent),
};
