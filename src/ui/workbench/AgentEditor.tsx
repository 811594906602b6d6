// A sub-agent's prompt, loop and tools.

import { lazy, type ReactNode } from "react";
import type { Agent } from "../../core/agent";
import { MOST_NESTED_AGENTS } from "../../core/agent-tools";
import { DEFAULT_LOOP } from "../../core/settings";
import { BUILT_IN_TOOLS } from "../../core/vocabulary";
import { Button } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { Field } from "../controls/Field";
import { Lazy } from "../controls/Lazy";
import { Select } from "../controls/Select";
import { TextArea } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { useToolNames } from "../setup/tool-list";
import { useLoop, useLoopOptions } from "../state/built-ins";
import { messages } from "./agent-messages";
import { AgentScript } from "./AgentScript";

const LoopCodeEditor = lazy(() => import("../source/LoopCodeEditor"));

interface AgentEditorProps {
  agent: Agent;
  onChange: (agent: Agent) => void;
}

export function AgentEditor({ agent, onChange }: AgentEditorProps): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const { loop = DEFAULT_LOOP, system, ...others } = agent;
  const declared = useLoop(loop);
  const loops = useLoopOptions(loop);
  const tools = agent.tools ?? declared?.tools ?? [];

  const reset = system !== undefined && (
    <Button size="small" variant="ghost" onClick={() => onChange({ ...others, loop })}>
      {terms("reset")}
    </Button>
  );

  return (
    <>
      <div className="grid gap-3 md:grid-cols-[2fr_1fr]">
        <Field label={t("system")} action={reset}>
          <TextArea
            rows={2}
            value={system ?? declared?.system ?? ""}
            onChange={(text) => onChange({ ...agent, system: text })}
          />
        </Field>
        <Field label={t("loop")}>
          <Select value={loop} options={loops} onChange={(name) => onChange({ ...agent, loop: name })} />
        </Field>
      </div>

      {declared?.templates && (
        <Lazy>
          <LoopCodeEditor
            label={t("code")}
            value={agent.code ?? declared.templates[0]?.code ?? ""}
            onChange={(code) => onChange({ ...agent, code })}
          />
        </Lazy>
      )}
      <AgentTools chosen={tools} onChange={(names) => onChange({ ...agent, tools: names })} />
      <AgentScript agent={agent} tools={tools} onChange={onChange} />
    </>
  );
}

function AgentTools({ chosen, onChange }: { chosen: readonly string[]; onChange(names: string[]): void }): ReactNode {
  const t = useMessages(messages);
  const names = [...new Set([...useToolNames(), ...BUILT_IN_TOOLS])];

  return (
    <fieldset className="min-w-0">
      <legend className="font-semibold">{t("tools")}</legend>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(10rem,1fr))] gap-x-3 font-mono text-xs wrap-anywhere">
        {names.map((name) => (
          <Checkbox
            key={name}
            checked={chosen.includes(name)}
            onChange={(isOn) => onChange(isOn ? [...chosen, name] : chosen.filter((each) => each !== name))}
          >
            {name}
          </Checkbox>
        ))}
      </div>
      <p className="text-xs text-muted">{t("toolsHint", { limit: MOST_NESTED_AGENTS })}</p>
    </fieldset>
  );
}
