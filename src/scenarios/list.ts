// The bundled scenarios. Each is a file in bundled/, and this is the order in which they are offered.

import type { Scenario } from "../core/scenario";

/** Those that a model in the browser can really do. */
export const SMALL_SCENARIO_NAMES = ["greeting", "two-buttons"] as const;

export const SCENARIO_NAMES = [
  "cart-total",
  "weather",
  ...SMALL_SCENARIO_NAMES,
  "support",
  "react-recovery",
  "slug-bug",
  "release-notes",
  "failing-step",
  "blocked-plan",
  "approval",
  "steering-hooks",
  "own-loop",
  "own-plan",
  "sub-agent",
  "compaction",
  "npm-package",
] as const;

/** Small tasks for experiments, which a real model can attempt with no script. */
export const SUITE_NAMES = Object.keys(import.meta.glob("./suite/*.yaml")).map((path) =>
  path.slice("./".length, -".yaml".length),
);

export const BUNDLED_NAMES = [...SCENARIO_NAMES, ...SUITE_NAMES];

/** The first scenario has a file to itself, so that the page can start without the rest. */
export async function loadBundled(name: string): Promise<Scenario | undefined> {
  if (name === "cart-total") return (await import("./bundled/cart-total.yaml")).default as Scenario;

  const { LIBRARY } = await import("./library");
  return LIBRARY[`./bundled/${name}.yaml`] ?? LIBRARY[`./${name}.yaml`];
}
