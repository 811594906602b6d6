// A fold opens only for what cannot be read without it.

import { expect, test } from "vitest";
import { hidesMatch } from "./hidden-match";

test.each([
  [/required/g, true],
  [/city|required/g, true],
  [/city/g, false],
  [/country/g, false],
])("%s opens the fold: %s", (sought, opens) => {
  expect(hidesMatch(sought, "city is required", ["Which city?"])).toBe(opens);
});
