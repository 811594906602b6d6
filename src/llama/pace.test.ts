import { expect, test } from "vitest";
import { Pace } from "./pace";

test("the speed is that of the last five seconds, and leaves out what was there at the start", () => {
  const pace = new Pace();

  expect(pace.at(9000, 0)).toBeUndefined();
  expect(pace.at(11_000, 2000)).toBe(1000);
  expect(pace.at(11_000, 4000)).toBe(500);
  expect(pace.at(11_000, 6000)).toBe(0);
});

test("a download that starts afresh never has a negative speed", () => {
  const pace = new Pace();
  pace.at(9000, 0);

  expect(pace.at(100, 1000)).toBeUndefined();
  expect(pace.at(400, 2000)).toBe(300);
});
