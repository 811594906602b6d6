// Switches built-in tools on and off, and adds tools of the user's own.

import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { ToolDefinition } from "../../core/scenario";
import { BUILT_IN_TOOLS, isBuiltIn, isOwnTool, toolName } from "../../core/vocabulary";
import { Button } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { Dialog } from "../controls/Dialog";
import { useMessages } from "../i18n/catalogue";
import { useToolEntries } from "../setup/tool-list";
import { useScenario, useScenarioEdit } from "../state/draft";
import { messages } from "./messages";
import { ToolEditor } from "./ToolEditor";

const STARTER: Omit<ToolDefinition, "name"> = {
  description: "Repeats some text",
  parameters: { type: "object", properties: { text: { type: "string" } }, required: ["text"] },
  code: "return args.text;",
};

export default function ToolsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const { policy } = useScenario();
  const entries = useToolEntries();
  const names = entries.map(toolName);
  const [chosen, setChosen] = useState<string>();

  const tools = entries.map((entry) => (typeof entry === "string" ? { name: entry } : entry));
  const own = tools.filter(isOwnTool).map(({ name }) => name);
  // A built-in tool can be read about while it is off.
  const selected =
    tools.find(({ name }) => name === chosen) ?? (chosen && isBuiltIn(chosen) ? { name: chosen } : tools[0]);

  /** Replaces the tool of that name, adds one, or with no definition removes it. A built-in one keeps its policy. */
  function put(name: string, tool: ToolDefinition | undefined): void {
    const isBare = tool && Object.entries(tool).every(([field, value]) => field === "name" || value === undefined);
    const replacement = tool ? [isBare ? tool.name : tool] : [];
    const at = names.includes(name) ? names.indexOf(name) : names.length;
    const { [name]: rule, ...rules } = policy ?? {};

    const heir = tool?.name ?? (isBuiltIn(name) && name);

    editScenario({
      tools: entries.toSpliced(at, 1, ...replacement),
      policy: policy && { ...rules, ...(heir && rule && { [heir]: rule }) },
    });
    setChosen(tool?.name);
  }

  function add(): void {
    let count = 1;
    while (names.includes(`tool_${count}`)) count += 1;
    put(`tool_${count}`, { name: `tool_${count}`, ...STARTER });
  }

  const link = (name: string): ReactNode => (
    <button
      type="button"
      aria-current={name === selected?.name || undefined}
      className="h-6.5 min-w-0 flex-1 truncate rounded px-1.5 text-left font-mono text-xs aria-[current]:bg-tool-soft aria-[current]:text-tool"
      onClick={() => setChosen(name)}
    >
      {name}
    </button>
  );

  return (
    <Dialog title={t("tools")} size="large" onClose={onClose}>
      <div className="grid gap-5 md:grid-cols-[13rem_minmax(0,1fr)]">
        <div className="flex flex-col gap-0.5">
          <h3 className="font-semibold">{t("own")}</h3>
          {own.map((name) => (
            <div key={name} className="flex">
              {link(name)}
            </div>
          ))}
          <Button size="small" icon={Plus} className="mt-1 self-start" onClick={add}>
            {t("addTool")}
          </Button>

          <h3 className="mt-3 font-semibold">{t("builtIn")}</h3>
          {BUILT_IN_TOOLS.filter((name) => !own.includes(name)).map((name) => (
            <div key={name} className="flex items-center">
              <Checkbox
                aria-label={t("useTool", { name })}
                checked={names.includes(name)}
                onChange={(on) => put(name, on ? { name } : undefined)}
              />
              {link(name)}
            </div>
          ))}
        </div>

        {selected && (
          <ToolEditor
            key={isOwnTool(selected) ? `${tools.length}:${tools.indexOf(selected)}` : selected.name}
            tool={selected}
            names={names}
            onChange={(tool) => put(selected.name, tool)}
          />
        )}
      </div>
    </Dialog>
  );
}
