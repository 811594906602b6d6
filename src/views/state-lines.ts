// A call's changes to the tools' state, each as a line that reads like the code that would make it.

import type { Json } from "../core/json";
import { statePath, type StateChange } from "../core/state";

export function stateLine(change: StateChange): string {
  const name = statePath(change.path);
  const listed = (values: Json[]): string => values.map((value) => JSON.stringify(value)).join(", ");

  switch (change.kind) {
    case "set":
      return change.was === undefined
        ? `${name} = ${listed([change.value])}`
        : `${name}: ${listed([change.was])} → ${listed([change.value])}`;
    case "delete":
      return `delete ${name}`;
    case "append":
      return `${name} += ${listed([change.text])}`;
    case "splice":
      return `${name}.splice(${listed([change.at, change.removed, ...change.added])})`;
    case "push":
      return `${name}.push(${listed(change.added)})`;
  }
}
