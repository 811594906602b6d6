// The experiment that is being put together. It survives a reload.

import type { Experiment } from "../../core/experiment";
import { remembered } from "../controls/remembered";

export const usePlan = remembered<{ experiment?: Experiment }>("experiment", {}, { isWork: true });

/** With none, the form goes back to the example. */
export function planExperiment(experiment: Experiment | undefined): void {
  usePlan.setState({ experiment });
}
