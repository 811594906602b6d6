// Puts a model in each seat that a scenario needs.

import type { Experiment, Seat, Variant } from "../../core/experiment";
import { isAboutKey } from "../../core/key-fault";
import type { Model } from "../../core/model";
import { ProblemError, problemOf, type Problem } from "../../core/problem";
import type { Scenario } from "../../core/scenario";
import { SCRIPTED, seatsOf, type Seats } from "../../core/trials";
import { withCase } from "../../formats/cases/expected";
import { loopOf } from "../../loops/list";
import type { Place } from "../../models/kind";
import { choiceFor, kindOf, modelLabel, type Connections, type ModelChoice } from "../../models/kinds";
import type { Services } from "../session";
import { problem } from "./problems";
import { trialScenario } from "./scenario";

export type Part = keyof Seats;

/** A server wanted a key that it was not sent, or refused the one that it was. */
export interface Refusal {
  /** Absent for the usual one. */
  connection?: string;
  problem: Problem;
}

export interface Seating {
  connections: Connections;
  place?: Place;
  repeat?: number;
  onRefusal?(refusal: Refusal): void;
}

export type Models = Pick<Services, "model" | "planner" | "judge" | "user">;

/** A seat that some trial will ask. */
export interface Post {
  part: Part;
  seat: Seat;
  variant: Variant;
  /** Its place among the experiment's scenarios. */
  scenario: number;
}

export function postsOf(experiment: Experiment, scenarios: readonly Scenario[]): Post[] {
  return scenarios.flatMap((own, scenario) => {
    // All that a case can add is a rubric, so one case that has one stands for them all.
    const judged = experiment.cases?.find((row) => hasRubric(withCase(own, row)));

    return experiment.variants.flatMap((variant) => {
      const used = seatsInUse(seatsOf(experiment, variant), trialScenario(own, variant, judged));
      return used.map(([part, seat]) => ({ part, seat, variant, scenario }));
    });
  });
}

export function plans(scenario: Scenario): boolean {
  return loopOf(scenario).purposes.some(({ role }) => role === "planner");
}

function hasRubric({ expect }: Scenario): boolean {
  return [expect?.rubric ?? []].flat().length > 0;
}

/** A seat that is never asked needs no connection, no key and no download. */
function seatsInUse(seats: Seats, scenario: Scenario): [Part, Seat][] {
  const isUsed: Record<Part, boolean> = {
    agent: true,
    planner: plans(scenario),
    judge: hasRubric(scenario),
    user: scenario.user?.some(({ simulate }) => simulate !== undefined) ?? false,
  };

  return (Object.keys(isUsed) as Part[]).flatMap((part) => (isUsed[part] && seats[part] ? [[part, seats[part]]] : []));
}

export function connectionOf(connections: Connections, seat: Seat): ModelChoice {
  const choice = choiceFor(connections, seat);
  if (choice) return choice;

  const known = [...new Set([...Object.keys(connections.named), SCRIPTED])].join(", ");
  throw new ProblemError(problem("seat_connection_unknown", { name: seat.connection ?? "", known }));
}

/** Empty, if neither the seat nor its connection names a model. */
export function modelNameOf(connections: Connections, seat: Seat): string {
  const choice = connectionOf(connections, seat);
  return choice.kind === "scripted" ? SCRIPTED : (seat.model ?? modelLabel(choice));
}

export async function modelsFor(seats: Seats, scenario: Scenario, seating: Seating): Promise<Models> {
  const seated = seatsInUse(seats, scenario).map(async ([part, seat]) => [
    part === "agent" ? "model" : part,
    await modelIn(seat, scenario, seating),
  ]);

  return Object.fromEntries(await Promise.all(seated)) as Models;
}

async function modelIn(seat: Seat, scenario: Scenario, seating: Seating): Promise<Model> {
  const { connections, place = {}, repeat = 0 } = seating;
  const choice = connectionOf(connections, seat);
  const kind = kindOf(choice);
  const varied = (await kind.vary?.(choice, seat, repeat, place)) ?? choice;
  const model = kind.create(varied, { ...place, scenario });

  function report(error: unknown): never {
    const cause = problemOf(error);
    if (isAboutKey(cause)) seating.onRefusal?.({ connection: seat.connection, problem: cause });
    throw error;
  }

  return { ...model, complete: (request, call) => model.complete(request, call).catch(report) };
}
