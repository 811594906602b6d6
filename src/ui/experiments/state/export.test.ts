import { expect, test } from "vitest";
import { commandFor, losesSettings } from "./export";

const benchWith = (settings) => ({
  experiment: {
    variants: [
      { name: "A", connection: "proxy" },
      { name: "B", connection: "scripted" },
    ],
  },
  connections: {
    usual: { kind: "scripted" },
    named: { proxy: { kind: "live", key: "secret", connection: { baseUrl: "http://127.0.0.1:1/v1", ...settings } } },
  },
});

test("the command gives each connection's address and protocol, and no key", () => {
  expect(commandFor(benchWith({ api: "anthropic" })).replaceAll("'", "")).toBe(
    "loopglass experiment loopglass.experiment.yaml --connection proxy=http://127.0.0.1:1/v1 --connection-api proxy=anthropic",
  );
});

test("settings that the command line would not send are noticed", () => {
  const settings = [{}, { extraBody: {} }, { extraBody: { top_k: 1 } }, { toolChoice: "required" }];
  expect(settings.map(benchWith).map(losesSettings)).toEqual([false, false, true, true]);
});
