// What came of running one of the user's hooks.

import type { Json } from "./json";
import type { Problem } from "./problem";
import type { HookName } from "./vocabulary";

export interface HookOutcome {
  name: HookName;
  /** What the hook returned, if anything. */
  output?: Json;
  problem?: Problem;
  /** What the hook passed to `notify`: messages for the page alone. */
  notices?: string[];
  ms: number;
}
