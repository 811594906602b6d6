// Holds a scenario that is given as an object to the rules of one in a file.

import { pretty } from "../core/json";
import type { Scenario } from "../core/scenario";
import { readScenario } from "../formats/scenario";

export function checkedScenario(given: unknown): Scenario {
  return readScenario(pretty(given ?? null));
}
