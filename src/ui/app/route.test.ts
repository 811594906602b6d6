import { expect, test } from "vitest";
import { hrefOf, parseRoute } from "./route";

test("a route comes back from its link, whatever its text", () => {
  const route = { screen: "playground", path: ["天气/a?b#c", "100%"], params: { at: "3", find: "a&b=c +?" } };
  expect(parseRoute(hrefOf(route))).toEqual(route);
});

test("undefined parameters are left out", () => {
  expect(hrefOf({ screen: "runs", params: { at: undefined } })).toBe("#/runs");
});

test.each(["", "#", "#/"])("%j is the playground", (hash) => {
  expect(parseRoute(hash)).toEqual({ screen: "playground", path: [], params: {} });
});

test("a link cut inside an escape still opens", () => {
  expect(parseRoute("#/learn/%E5%A4").path).toEqual(["%E5%A4"]);
});
