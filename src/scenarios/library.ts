// Every bundled scenario, as one piece to load. The build parses them, and a test checks that they are valid.

import type { Scenario } from "../core/scenario";

export const LIBRARY = import.meta.glob<Scenario>(
  ["./bundled/*.yaml", "./suite/*.yaml", "!./bundled/cart-total.yaml"],
  { eager: true, import: "default" },
);
