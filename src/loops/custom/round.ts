// What came of the calls that a program made in one step.

import type { Settlement } from "../../core/program";
import type { Stop } from "../../core/stop";

export interface Round {
  settled: Settlement[];
  /** Ends the run without the program hearing of it, so no `catch` outlives a budget or a cancel. */
  stop?: Stop;
}
