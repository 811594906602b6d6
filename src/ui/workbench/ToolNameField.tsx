// A tool's name. Each keystroke renames the tool throughout the scenario.

import { useState, type ReactNode } from "react";
import type { Scenario, ToolDefinition } from "../../core/scenario";
import { isOwnTool, TOOL_NAME } from "../../core/vocabulary";
import { renameTool } from "../../scenarios/rename-tool";
import { fieldsBetween } from "../../workspace/draft";
import { Field } from "../controls/Field";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useToolNames } from "../setup/tool-list";
import { useScenario, useScenarioEdit } from "../state/draft";
import { messages } from "./messages";
import { useUnfinishedTools } from "./unfinished-tools";

interface ToolNameFieldProps {
  tool: ToolDefinition;
  action?: ReactNode;
  onRenamed: (name: string) => void;
}

export function ToolNameField({ tool, action, onRenamed }: ToolNameFieldProps): ReactNode {
  const t = useMessages(messages);
  const scenario = useScenario();
  const edit = useScenarioEdit();
  const unfinished = useUnfinishedTools();
  const others = useToolNames().filter((name) => name !== tool.name);

  /** Text that cannot be the name. */
  const [refused, setRefused] = useState<string>();
  /** Every keystroke renames from here, so a name that the typing passes through takes no calls or rules with it. */
  const [beforeTyping, setBeforeTyping] = useState<{ scenario: Scenario; name: string }>();

  function type(typed: string): void {
    const text = typed.replaceAll(" ", "_");
    const start = beforeTyping ?? { scenario, name: tool.name };
    const isFree = TOOL_NAME.test(text) && !others.includes(text);
    const name = isFree ? text : start.name;

    setBeforeTyping(start);
    setRefused(isFree ? undefined : text);
    if (name === tool.name) return;

    edit(fieldsBetween(scenario, { ...scenario, ...renameTool(start.scenario, start.name, name) }));
    unfinished.keep(name, { schema: unfinished.schemaOf(tool) });
    unfinished.keep(tool.name, { schema: undefined });
    onRenamed(name);
  }

  return (
    <Field
      label={t("name")}
      hint={isOwnTool(tool) && t("nameHint")}
      error={refused !== undefined && t("badName")}
      action={action}
    >
      <TextInput
        mono
        readOnly={!isOwnTool(tool)}
        value={refused ?? tool.name}
        onChange={type}
        onBlur={() => setBeforeTyping(undefined)}
      />
    </Field>
  );
}
