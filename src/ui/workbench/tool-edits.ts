// The changes that can be made to a scenario's tools. None of them loses what the user typed.

import { agentsIn, isAgentTool } from "../../core/agent-tools";
import { sameJson } from "../../core/json";
import type { Scenario, ToolDefinition } from "../../core/scenario";
import { isBuiltIn, toolName } from "../../core/vocabulary";
import type { TypedJson } from "../controls/JsonField";
import { useToolEntries } from "../setup/tool-list";
import { useDraft, useScenario, useScenarioEdit } from "../state/draft";
import { useWritten } from "../state/written";
import { useUnfinishedTools } from "./unfinished-tools";

/** All that it takes to bring a tool back. */
interface DeletedTool {
  tool: ToolDefinition;
  index: number;
  rule?: NonNullable<Scenario["policy"]>[string];
  schema?: TypedJson;
  /** The sub-agents that had it. */
  users?: string[];
}

interface ToolEdits {
  /** Those that are on. */
  tools: ToolDefinition[];
  /** Those that can be restored, the latest last. */
  deleted: DeletedTool[];
  /** Replaces the tool of the same name. One that is off stays off. */
  change(tool: ToolDefinition): void;
  turnOn(names: string[]): void;
  turnOff(tool: ToolDefinition): void;
  /** This and `restore` return the tool's name, which is one that no other has. */
  add(tool: Omit<ToolDefinition, "name">): string;
  remove(tool: ToolDefinition): void;
  restore(deleted: DeletedTool): string;
}

type Entries = NonNullable<Scenario["tools"]>;

/** Leaves room for a number within the longest name. */
const LONGEST_STEM = 60;
const DELETED_KEPT = 10;

export function useToolEdits(): ToolEdits {
  const { policy } = useScenario();
  const edit = useScenarioEdit();
  const unfinished = useUnfinishedTools();
  const entries = useToolEntries();
  const names = entries.map(toolName);
  const scenarioId = useDraft(({ id }) => id);
  const [deleted = [], setDeleted] = useWritten<DeletedTool[]>(scenarioId, "deletedTools");

  const without = (name: string): Entries => entries.filter((entry) => toolName(entry) !== name);
  const keepWhileOff = (tool: ToolDefinition): void =>
    unfinished.keep(tool.name, { off: isBare(tool) ? undefined : tool });

  function numbered(stem: string): string {
    let count = 1;
    while (names.includes(`${stem}_${count}`)) count += 1;

    return `${stem}_${count}`;
  }

  return {
    tools: entries.map((entry) => (typeof entry === "string" ? { name: entry } : entry)),
    deleted,

    change(tool) {
      if (names.includes(tool.name)) edit({ tools: entries.with(names.indexOf(tool.name), entryOf(tool)) });
      else keepWhileOff(tool);
    },

    turnOn(added) {
      edit({ tools: [...entries, ...added.map((name) => entryOf(unfinished.whileOff(name)))] });
      for (const name of added) unfinished.keep(name, { off: undefined });
    },

    turnOff(tool) {
      keepWhileOff(tool);
      edit({ tools: without(tool.name) });
    },

    add(tool) {
      const name = numbered(tool.agent ? "agent" : "tool");
      edit({ tools: [...entries, { name, ...tool }] });

      return name;
    },

    remove(tool) {
      const { name } = tool;
      const rule = new Map(Object.entries(policy ?? {})).get(name);
      const { [name]: dropped, ...others } = policy ?? {};

      const users = agentsIn(entries).flatMap((each) => (each.agent.tools?.includes(name) ? each.name : []));
      const left = withAgentTools(without(name), users, (held) => held.filter((each) => each !== name));

      // A rule or a sub-agent may name only a tool that there is, and a built-in one is there while it is off.
      edit({ tools: isBuiltIn(name) ? without(name) : left, ...(rule && !isBuiltIn(name) && { policy: others }) });
      unfinished.keep(name, { schema: undefined });

      const latest = { tool, index: names.indexOf(name), rule, users, schema: unfinished.schemaOf(tool) };
      setDeleted([...deleted, latest].slice(-DELETED_KEPT));
    },

    restore(restored) {
      const { tool, index, rule, schema, users = [] } = restored;
      const name = names.includes(tool.name) ? numbered(tool.name.slice(0, LONGEST_STEM)) : tool.name;

      edit({
        tools: withAgentTools(entries.toSpliced(index, 0, { ...tool, name }), users, (held) => [
          ...new Set([...held, name]),
        ]),
        ...(rule && { policy: { ...policy, [name]: rule } }),
      });
      unfinished.keep(name, { schema });
      setDeleted(deleted.filter((each) => each !== restored));

      return name;
    },
  };
}

function withAgentTools(entries: Entries, agents: string[], change: (tools: string[]) => string[]): Entries {
  return entries.map((entry) =>
    isAgentTool(entry) && entry.agent.tools && agents.includes(entry.name)
      ? { ...entry, agent: { ...entry.agent, tools: change(entry.agent.tools) } }
      : entry,
  );
}

function isBare(tool: ToolDefinition): boolean {
  return sameJson(tool, { name: tool.name });
}

function entryOf(tool: ToolDefinition): string | ToolDefinition {
  return isBare(tool) ? tool.name : tool;
}
