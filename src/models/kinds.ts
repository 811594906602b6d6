// The kinds of model, by the name that a choice gives. Nothing outside this folder tells them apart to run one.

import type { Seat } from "../core/experiment";
import type { Model } from "../core/model";
import { SCRIPTED } from "../core/trials";
import { browser } from "./browser/kind";
import type { ModelKind, Surroundings } from "./kind";
import { live } from "./live/kind";
import { played } from "./played";
import { scripted } from "./scripted/kind";

export const MODEL_KINDS = {
  scripted,
  human: played,
  live,
  browser,
};

export type KindName = keyof typeof MODEL_KINDS;

type OptionsOf<Kind> = Kind extends ModelKind<infer Options> ? Options : never;

/** A kind with its options. */
export type ModelChoice<Name extends KindName = KindName> = Name extends KindName
  ? { kind: Name } & OptionsOf<(typeof MODEL_KINDS)[Name]>
  : never;

/** The models that an experiment's seats can name. A seat that names none gets the usual one. */
export interface Connections {
  usual: ModelChoice;
  named: Record<string, ModelChoice>;
}

/** Nothing, if no connection has the seat's name. */
export function choiceFor({ usual, named }: Connections, { connection }: Seat): ModelChoice | undefined {
  if (connection === undefined) return usual;
  if (Object.hasOwn(named, connection)) return named[connection];

  return connection === SCRIPTED ? { kind: "scripted" } : undefined;
}

export function identityOf(connections: Connections, seat: Seat): unknown {
  const choice = choiceFor(connections, seat);
  return choice ? [choice.kind, kindOf(choice).identify?.(choice, seat)] : seat;
}

export function kindOf(choice: ModelChoice): ModelKind<ModelChoice> {
  return MODEL_KINDS[choice.kind] as ModelKind<ModelChoice>;
}

export function createModel(choice: ModelChoice, surroundings: Surroundings): Model {
  return kindOf(choice).create(choice, surroundings);
}

export function modelLabel(choice: ModelChoice): string {
  return kindOf(choice).label(choice);
}
