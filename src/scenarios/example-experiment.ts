// The experiment that is offered first.

import type { Experiment } from "../core/experiment";
import data from "./loops-and-budgets.experiment.yaml";

export const EXAMPLE_EXPERIMENT = data as Experiment;
