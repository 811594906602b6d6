// Sets a row in under the sub-agents that it is within, with a rail down the side for each.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { MOST_NESTED_AGENTS } from "../../core/agent-tools";
import type { AgentView } from "../../views/turns";

interface NestedProps {
  within?: AgentView;
  isSlim: boolean;
  children: ReactNode;
}

export function Nested({ within, isSlim, children }: NestedProps): ReactNode {
  return (
    <>
      {Array.from({ length: Math.min(within?.depth ?? 0, MOST_NESTED_AGENTS) }, (_, level) => (
        <div key={level} className="mr-2.5 -mb-px ml-1 w-0.5 shrink-0 bg-tool/50" />
      ))}
      <div
        role={within && "group"}
        aria-label={within?.started.name}
        className={clsx("min-w-0 flex-1", isSlim ? "py-1" : "py-2")}
      >
        {children}
      </div>
    </>
  );
}
