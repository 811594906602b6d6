// Names a failure in an entry's `fails` as it would be named if it came from a server.

import type { Problem } from "../../core/problem";
import type { ScriptedFailure } from "../../core/script";
import { markedAsScripted } from "../../core/scripted-failure";
import { problem } from "../problems";
import { explainStatus } from "../status";

export function problemFor(failure: ScriptedFailure, fails: ScriptedFailure[]): Problem {
  // The script's own line stands where a server's words would, and reads the same in every language.
  const reason = `fails: [${fails.join(", ")}]`;
  const cause = failure === "drop" ? problem("model_stream_cut") : explainStatus(failure, reason, { sentKey: true });

  return markedAsScripted(cause, failure);
}
