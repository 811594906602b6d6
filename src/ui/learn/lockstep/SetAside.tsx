// Says what a scenario has that its two runs do without.

import type { ReactNode } from "react";
import type { Scenario } from "../../../core/scenario";
import { DEFAULT_LOOP } from "../../../core/settings";
import { useMessages } from "../../i18n/catalogue";
import { usePresenting } from "../state";
import { messages } from "./messages";
import { LOOP_OF } from "./parts";

/** Large type has room for it only at the end. */
export function SetAside({ scenario, isAtEnd }: { scenario: Scenario; isAtEnd: boolean }): ReactNode {
  const t = useMessages(messages);
  const isPresenting = usePresenting();
  const { loop = DEFAULT_LOOP, reflect, reflections, compact, tools = [] } = scenario;

  const notes = [
    !Object.values(LOOP_OF).includes(loop) && t(loop === "coding" ? "guardAside" : "loopAside"),
    (reflect ?? reflections?.length) && t("reflectionAside"),
    compact && t("summariesAside"),
    tools.some((tool) => typeof tool === "object" && tool.agent) && t("subAgentsAside"),
  ].filter(Boolean);

  return (
    notes.length > 0 && (isAtEnd || !isPresenting) && <p className="px-2 leading-tight text-muted">{notes.join(" ")}</p>
  );
}
