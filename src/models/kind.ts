// What a kind of model provides. kinds.ts lists the kinds.

import type { Prices } from "../core/connection";
import type { Seat } from "../core/experiment";
import type { Model } from "../core/model";
import type { Scenario } from "../core/scenario";
import type { Llama } from "./browser/llama";
import type { Page } from "./live/reach";

/** What the place that runs a model can offer it. */
export interface Surroundings {
  scenario: Scenario;
  /** The pace at which the user watches. Without it, a model answers as fast as it can. */
  speed?(): number;
  /** In a browser, it lets a model say why its server was not reached. */
  page?: Page;
  /** In a browser, it runs the models that are stored there. */
  llama?: Llama;
  /** Puts a request to the user, if one is there. */
  askUser?: Model["complete"];
}

/** The part of them that is the same for every run. */
export type Place = Pick<Surroundings, "page" | "llama">;

/** `Options` are what the user chooses beside the kind, such as a server's address. */
export interface ModelKind<Options = object> {
  create(options: Options, surroundings: Surroundings): Model;
  /** What an experiment's results are filed under. */
  label(options: Options): string;
  /** All that could change the replies of the model in a seat, for hashing. Without it, the kind says all. */
  identify?(options: Options, seat: Seat): unknown;
  /** The options for one repeat in one of an experiment's seats. */
  vary?(options: Options, seat: Seat, repeat: number, place: Place): Options | Promise<Options>;
  /** Its model answers one request at a time, so runs side by side would only wait for each other. */
  isSerial?: boolean;
  prices?(options: Options): Prices | undefined;
}
