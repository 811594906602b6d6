// What was typed for a scenario's tools and has no place in the scenario yet. It outlasts the dialog and a reload.

import { sameJson } from "../../core/json";
import type { ToolDefinition } from "../../core/scenario";
import type { TypedJson } from "../controls/JsonField";
import { useUnfinished } from "../state/draft";

interface Kept {
  /** A schema with a mistake. */
  schema?: TypedJson;
  /** A built-in tool that is off, as it was reworded. */
  off?: ToolDefinition;
}

interface UnfinishedTools {
  /** Unless the schema has been changed since by other means. */
  schemaOf(tool: ToolDefinition): TypedJson | undefined;
  /** The built-in tool of that name, as it would be if it were on. */
  whileOff(name: string): ToolDefinition;
  keep(name: string, change: Kept): void;
}

export function useUnfinishedTools(): UnfinishedTools {
  const [byName = {}, setByName] = useUnfinished<Record<string, Kept>>("tools");

  return {
    schemaOf({ name, parameters }) {
      const schema = byName[name]?.schema;
      return schema && sameJson(schema.value, parameters) ? schema : undefined;
    },

    whileOff: (name) => byName[name]?.off ?? { name },

    keep(name, change) {
      setByName((latest = {}) => {
        const all = Object.entries({ ...latest, [name]: { ...latest[name], ...change } });
        const held = all.filter(([, { schema, off }]) => schema ?? off);

        return held.length > 0 ? Object.fromEntries(held) : undefined;
      });
    },
  };
}
