// The line of a user's own loop that a problem points at.

import { agentsIn } from "../core/agent-tools";
import type { Problem } from "../core/problem";
import type { RunView } from "./run-view";
import type { AgentView } from "./turns";

export function codeLineOf(view: RunView, { params }: Problem, within?: AgentView): string | undefined {
  return codeOf(view, within)?.split("\n")[Number(params.line) - 1];
}

function codeOf(view: RunView, within?: AgentView): string | undefined {
  if (!within) return view.settingsAt(view.last).code;

  const { seq, name, defaults } = within.started;
  return agentsIn(view.settingsAt(seq).tools).find((tool) => tool.name === name)?.agent.code ?? defaults.code;
}
