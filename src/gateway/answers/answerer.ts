// What answers an agent in place of a real server: a script, or a recording.

import type { Problem } from "../../core/problem";
import type { Scenario } from "../../core/scenario";
import type { Exchange, Outcome } from "../exchange";

export interface Answerer {
  /** It refuses a request that a strict server would. A recording only compares. */
  isStrict: boolean;
  /** What the agent is judged by. */
  scenario?: Scenario;
  /** Nothing leaves the request to the upstream. */
  answer(exchange: Exchange): Outcome | undefined | Promise<Outcome | undefined>;
  /** The ways in which the agent has not done what the script or the recording has it do. */
  shortfalls(): Problem[];
  /** Where several clients may each play the script: the conversations that do. */
  clients?(): number[];
}
