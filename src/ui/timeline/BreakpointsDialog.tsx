// Chooses where a run or a replay pauses.

import type { ReactNode } from "react";
import { agentsIn } from "../../core/agent-tools";
import { DEFAULT_LOOP } from "../../core/settings";
import { toolName } from "../../core/vocabulary";
import type { Breakpoints } from "../../journal/breakpoints";
import { messages as agentMessages } from "../agent/messages";
import { Checkbox } from "../controls/Checkbox";
import { Dialog } from "../controls/Dialog";
import { useMessages } from "../i18n/catalogue";
import { useToolEntries } from "../setup/tool-list";
import { useBuiltIns } from "../state/built-ins";
import { prefer, usePreferences } from "../state/preferences";
import { useRun } from "../state/run";
import { messages } from "./messages";

const kinds = { model: "breakModel", error: "breakError", replan: "breakReplan" } as const;

export default function BreakpointsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { breakpoints } = usePreferences();
  const entries = useToolEntries();
  const loops = useBuiltIns()?.loops;
  const ofAgents = agentsIn(entries).flatMap(
    ({ agent: { tools, loop = DEFAULT_LOOP } }): readonly string[] =>
      tools ?? loops?.find(({ name }) => name === loop)?.tools ?? [],
  );
  const isAgent = useRun(({ run }) => run?.agent !== undefined);
  const words = useMessages(agentMessages);

  const offered = (Object.keys(kinds) as (keyof typeof kinds)[]).filter((kind) => !isAgent || kind !== "replan");
  const { tools = [] } = breakpoints;
  const change = (patch: Breakpoints): void => prefer({ breakpoints: { ...breakpoints, ...patch } });

  return (
    <Dialog title={t("breakpoints")} size="small" onClose={onClose}>
      <p className="text-muted">{isAgent ? words("breakHint") : t("breakHint")}</p>
      <div>
        {offered.map((kind) => (
          <Checkbox key={kind} checked={breakpoints[kind] ?? false} onChange={(on) => change({ [kind]: on })}>
            {isAgent && kind === "model" ? words("breakModel") : t(kinds[kind])}
          </Checkbox>
        ))}
        {[...new Set([...entries.map(toolName), ...ofAgents, ...tools])].map((name) => (
          <Checkbox
            key={name}
            checked={tools.includes(name)}
            onChange={(on) => change({ tools: on ? [...tools, name] : tools.filter((each) => each !== name) })}
          >
            {t("breakTool", { name })}
          </Checkbox>
        ))}
      </div>
    </Dialog>
  );
}
