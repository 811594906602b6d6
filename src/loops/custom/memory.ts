// What outlasts one call of the user's function.

import type { Message } from "../../core/messages";
import type { Plan } from "../../core/plan";
import { SourceBook } from "./source-book";
import { Threads } from "./threads";

export class Memory {
  readonly sources = new SourceBook();
  readonly threads = new Threads();
  /** The ids of the calls in replies that were cut off, none of which may run. */
  readonly truncated = new Set<string>();
  /** The latest request without its instructions, and its reply if that was an answer. */
  history: Message[] = [];
  /** The scenario's task as the function was first given it, and the task that it was given last. */
  tasks?: { first: string; latest: string };
  plan?: Plan;
  /** How many calls the code has made by name, which have no id from a model. */
  namedCalls = 0;
}
