// What the page asks about loops, tools, models and files, outside any run.

import type { Connection } from "../core/connection";
import type { JsonObject } from "../core/json";
import { DEFAULT_LIMITS } from "../core/limits";
import type { LoopDeclaration } from "../core/loop";
import type { ToolSpec } from "../core/messages";
import type { Problem } from "../core/problem";
import type { ModelRequest } from "../core/request";
import type { Scenario } from "../core/scenario";
import { missingVariables } from "../core/variables";
import { LOOPS } from "../loops/list";
import { parseReact } from "../loops/react/parse";
import { createModel, type ModelChoice } from "../models/kinds";
import { INERT } from "../runner/replay";
import { driveJournal, newJournal, runScenario } from "../runner/session";
import { builtInSpecs } from "../tools/toolbox";
import { reportOf, type ReportedCall } from "../views/report";
import { RunView } from "../views/run-view";
import { sandboxesWith } from "./packages";
import { page } from "./page";

const SCRIPT = { kind: "scripted" } as ModelChoice;

export interface BuiltIns {
  loops: (LoopDeclaration & { name: string })[];
  tools: ToolSpec[];
}

export const workbenchCommands = {
  builtIns: (): BuiltIns => ({
    loops: Object.entries(LOOPS).map(([name, { open, ...declared }]) => ({ name, ...declared })),
    tools: builtInSpecs("embedded"),
  }),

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
  async tryTool(
    { task, tools, files, packages }: Scenario,
    tool: string,
    args: string,
  ): Promise<ReportedCall | undefined> {
    const scenario = {
      task,
      tools,
      files,
      limits: { ...DEFAULT_LIMITS, maxSteps: 1 },
      script: [{ calls: [{ tool, args }] }],
    };
    const view = await runScenario(scenario, {
      model: createModel(SCRIPT, { scenario }),
      ...(await sandboxesWith("embedded", packages)),
    });

    return reportOf(view).toolCalls[0];
  },

  parseReact,

  listModels: async (connection: Connection, key?: string): Promise<string[]> =>
    (await import("../models/live/diagnose")).listModels(connection, key, page),

  diagnose: async (connection: Connection, key?: string): Promise<Problem | undefined> =>
    (await import("../models/live/diagnose")).diagnose(connection, key, page),

  onTheWire: async (request: ModelRequest, sent?: JsonObject): Promise<{ body: object; curl: string }> =>
    (await import("../models/live/on-the-wire")).onTheWire(request, sent),
};
