// The experiments that come with the page. Neither needs a key.

import type { Experiment } from "../core/experiment";
import loops from "./loops-and-budgets.experiment.yaml";
import support from "./support.experiment.yaml";

/** By the name that each has in the address. */
export const EXAMPLE_EXPERIMENTS = { example: support, "loops-example": loops } as Record<string, Experiment>;

export const FIRST_EXAMPLE = "example";
