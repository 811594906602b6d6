// What outlasts one call of the user's function.

import type { Plan } from "../../core/plan";
import { GrowingPrompt } from "./growing-prompt";
import { History } from "./history";
import { OpenCalls } from "./open-calls";
import { SourceBook } from "./source-book";
import { Threads } from "./threads";

export class Memory {
  readonly sources = new SourceBook();
  readonly threads = new Threads();
  readonly prompt = new GrowingPrompt();
  readonly openCalls = new OpenCalls();
  readonly history = new History();
  /** By call id, what a fork has put in place of a result that the code wrote itself. */
  readonly editedResults = new Map<string, string>();
  /** The scenario's task as the function was first given it, and the task that it was given last. */
  tasks?: { first: string; latest: string };
  plan?: Plan;
  /** How many calls the code has made by name, which have no id from a model. */
  namedCalls = 0;
}
