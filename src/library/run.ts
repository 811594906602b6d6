// `run`: one scenario, to its report.

import { loadScenario } from "../cli/files";
import { packagesFor } from "../cli/packages";
import { nodeSandboxes } from "../cli/services";
import { scriptedModel } from "../models/scripted/model";
import { runScenario } from "../runner/session";
import { reportOf } from "../views/report";
import type * as Api from "./api";
import { checkedScenario } from "./scenario";

export const run: typeof Api.run = async (given) => {
  const scenario = typeof given === "string" ? await loadScenario(given) : checkedScenario(given);
  const sandboxes = nodeSandboxes(await packagesFor(scenario, typeof given === "string" ? [given] : []));
  const report = reportOf(await runScenario(scenario, { model: scriptedModel(scenario), ...sandboxes }));

  // As `--json` prints it, with no field that is undefined.
  return JSON.parse(JSON.stringify(report satisfies Api.Report)) as Api.Report;
};
