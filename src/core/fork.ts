// The one change that makes a fork differ from its parent.

import type { FileEdit } from "./files";
import type { AssistantMessage } from "./messages";
import type { SettingsPatch } from "./scenario";

export type ForkChange =
  | { kind: "reply"; message: AssistantMessage }
  | { kind: "result"; content: string; isError: boolean }
  | { kind: "settings"; patch: SettingsPatch }
  | { kind: "files"; changes: FileEdit }
  /** Asks again at this turn, perhaps of another model. */
  | { kind: "retry" };
