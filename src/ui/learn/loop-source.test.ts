import { expect, test } from "vitest";
import { LOOP_SOURCES } from "./loop-source";

test.each(Object.entries(LOOP_SOURCES))(
  "each phase of %s is exactly one line of its source, in order",
  (_side, { lines, calls }) => {
    const found = Object.values(calls).flatMap((call) =>
      lines.flatMap((line, index) => (line.includes(call) ? [index] : [])),
    );

    expect(found).toHaveLength(5);
    expect(found).toEqual(found.toSorted((a, b) => a - b));
  },
);
