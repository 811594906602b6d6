// The flags of `run` and `check` that seat a judge and a planner beside the agent.

import type { Command } from "commander";
import { ProblemError } from "../core/problem";
import type { Scenario } from "../core/scenario";
import type { Seats } from "../core/trials";
import { checkSeat } from "../runner/experiment-check";
import { modelsFor, type Models } from "../runner/trial/seats";
import { problem } from "./cli-problems";
import { connectionsFrom, withAdvice, withModelFlags, type ModelFlags } from "./connections";

export interface SeatFlags extends ModelFlags {
  judge?: string;
  judgeModel?: string;
  planner?: string;
  plannerModel?: string;
}

export function withSeatFlags(command: Command): Command {
  return withModelFlags(command)
    .option("--judge <name>", "the connection that judges a rubric and plays a simulated user")
    .option("--judge-model <name>", "the judge's model")
    .option("--planner <name>", "the connection that plans, in a loop that has a planner")
    .option("--planner-model <name>", "the planner's model");
}

/** Refuses bad flags at once. What it gives makes fresh models for one run. */
export async function seatingFrom(flags: SeatFlags): Promise<(scenario: Scenario) => Promise<Models>> {
  if (flags.baseUrl && !flags.model) throw new ProblemError(problem("model_flags"));

  const connections = await connectionsFrom(flags);
  const judge = { connection: flags.judge, model: flags.judgeModel };
  const planner = { connection: flags.planner, model: flags.plannerModel };
  const seats: Seats = { agent: {}, judge, user: judge, ...((flags.planner ?? flags.plannerModel) && { planner }) };

  for (const part of ["judge", "planner"] as const) {
    withAdvice(() => checkSeat(connections, { part, seat: { judge, planner }[part] }));
    if (flags[`${part}Model`] && !flags[part] && !flags.baseUrl)
      throw new ProblemError(problem("seat_flags", { part }));
  }

  // Whoever gave only this meant it for the agent, and would take the script's pass for the server's.
  const [idle] = Object.keys(connections.named);
  if (idle && !flags.baseUrl && !flags.judge && !flags.planner)
    throw new ProblemError(problem("connection_idle", { name: idle }));

  return (scenario) => modelsFor(seats, scenario, { connections });
}
