// Switches built-in tools on and off, and adds tools of the user's own.

import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { ToolDefinition } from "../../core/scenario";
import { BUILT_IN_TOOLS, isBuiltIn, isOwnTool } from "../../core/vocabulary";
import { calledTools } from "../../scenarios/called-tools";
import { Badge } from "../controls/Badge";
import { Button } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { Dialog } from "../controls/Dialog";
import { useMessages } from "../i18n/catalogue";
import { useScenario } from "../state/draft";
import { messages } from "./messages";
import { useToolEdits } from "./tool-edits";
import { ToolEditor } from "./ToolEditor";
import { UndoNotice } from "./UndoNotice";
import { useUnfinishedTools } from "./unfinished-tools";

const STARTER: Omit<ToolDefinition, "name"> = {
  description: "Repeats some text",
  parameters: { type: "object", properties: { text: { type: "string" } }, required: ["text"] },
  code: "return args.text;",
};

const STARTER_AGENT: Omit<ToolDefinition, "name"> = {
  description: "A sub-agent that reads the files and reports what it found",
  agent: { system: "Do the task with your tools, and answer briefly." },
};

export default function ToolsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const scenario = useScenario();
  const { tools, deleted, remove, restore } = useToolEdits();
  const { schemaOf, whileOff } = useUnfinishedTools();
  const [chosen, setChosen] = useState(tools.find(schemaOf)?.name);
  const [hasDeleted, setHasDeleted] = useState(false);

  // A built-in tool can be read about while it is off.
  const selected =
    tools.find(({ name }) => name === chosen) ?? (chosen && isBuiltIn(chosen) ? whileOff(chosen) : tools[0]);

  const last = deleted.at(-1);
  const isCalled = last && calledTools(scenario, [last.tool.name]).includes(last.tool.name);
  const undoNotice = last && (
    <UndoNotice
      key={`${deleted.length}:${last.tool.name}`}
      takesFocus={hasDeleted}
      onUndo={() => setChosen(restore(last))}
    >
      {t(isCalled ? "calledToolDeleted" : "toolDeleted", { name: last.tool.name })}
    </UndoNotice>
  );

  function deleteTool(tool: ToolDefinition): void {
    remove(tool);
    setHasDeleted(true);
  }

  return (
    <Dialog title={t("tools")} size="large" footer={undoNotice} onClose={onClose}>
      <div className="grid gap-5 md:grid-cols-[13rem_minmax(0,1fr)]">
        <ToolList selected={selected?.name} onSelect={setChosen} />
        {selected && (
          <ToolEditor
            key={isOwnTool(selected) ? `${tools.length}:${tools.indexOf(selected)}` : selected.name}
            tool={selected}
            onRenamed={setChosen}
            onDelete={() => deleteTool(selected)}
          />
        )}
      </div>
    </Dialog>
  );
}

function ToolList({ selected, onSelect }: { selected?: string; onSelect: (name: string) => void }): ReactNode {
  const t = useMessages(messages);
  const { tools, add, turnOn, turnOff } = useToolEdits();
  const { schemaOf } = useUnfinishedTools();
  const own = tools.filter(isOwnTool);

  const link = (name: string): ReactNode => (
    <button
      type="button"
      aria-current={name === selected || undefined}
      className="h-6.5 min-w-0 flex-1 truncate rounded px-1.5 text-left font-mono text-xs aria-[current]:bg-tool-soft aria-[current]:text-tool"
      onClick={() => onSelect(name)}
    >
      {name}
    </button>
  );

  function toggle(name: string): void {
    const tool = tools.find((each) => each.name === name);
    if (tool) turnOff(tool);
    else turnOn([name]);

    onSelect(name);
  }

  return (
    <div className="flex min-w-0 flex-col gap-0.5">
      <h3 className="font-semibold">{t("own")}</h3>
      {own.map((tool) => (
        <div key={tool.name} className="flex items-center gap-1">
          {link(tool.name)}
          {schemaOf(tool) && <Badge tone="failed">{t("notApplied")}</Badge>}
        </div>
      ))}
      <Button size="small" icon={Plus} className="mt-1 self-start" onClick={() => onSelect(add(STARTER))}>
        {t("addTool")}
      </Button>
      <Button size="small" icon={Plus} className="mt-1 self-start" onClick={() => onSelect(add(STARTER_AGENT))}>
        {t("addAgent")}
      </Button>

      <h3 className="mt-3 font-semibold">{t("builtIn")}</h3>
      {BUILT_IN_TOOLS.filter((name) => !own.some((tool) => tool.name === name)).map((name) => (
        <div key={name} className="flex items-center">
          <Checkbox
            aria-label={t("useTool", { name })}
            checked={tools.some((tool) => tool.name === name)}
            onChange={() => toggle(name)}
          />
          {link(name)}
        </div>
      ))}
    </div>
  );
}
