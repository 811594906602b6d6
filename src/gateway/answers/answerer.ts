// What answers an agent in place of a real server: a script, or a recording.

import type { Problem } from "../../core/problem";
import type { Scenario } from "../../core/scenario";
import type { Exchange, Outcome } from "../exchange";

export interface Answerer {
  /** It refuses a request that a strict server would. A recording only compares. */
  isStrict: boolean;
  /** What the agent is judged by. */
  scenario?: Scenario;
  /** Returns undefined to leave the request to the upstream. */
  answer(exchange: Exchange): Outcome | undefined | Promise<Outcome | undefined>;
  /** The ways in which these exchanges fall short of what the script or the recording has the agent do. */
  shortfalls(exchanges: Exchange[]): Problem[];
  /** The conversations that have had some of a script. */
  clients?(exchanges: Exchange[]): number[];
}
