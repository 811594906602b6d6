// A run as a scripted scenario. The file opens by saying what it could not hold.

import { omissionsOf } from "../../views/omissions";
import type { RunView } from "../../views/run-view";
import { runnableScenario } from "../../views/runnable-scenario";
import { writeDocument } from "../document";

export function scriptedScenario(view: RunView): string {
  // A path or a tool's name may hold a line break, which would end the comment.
  const comments = omissionsOf(view).map(({ message }) => `# ${message.replace(/[\s\p{Cc}]+/gu, " ")}\n`);
  return comments.join("") + writeDocument(runnableScenario(view));
}
