// Which key the command line would send where. Nothing is sent.

import { expect, test } from "vitest";
import { PRESETS } from "../core/connection";
import { keyFor } from "./api-key";

const LOCAL = "http://127.0.0.1:1/v1";
const { anthropic, openai, openrouter } = PRESETS;
const BOTH = { OPENAI_API_KEY: "sk-one", ANTHROPIC_API_KEY: " sk-ant-two\n" };

test.each([
  [LOCAL, "chat", BOTH, "sk-one"],
  [LOCAL, "anthropic", BOTH, "sk-ant-two"],
  [LOCAL, "anthropic", { OPENAI_API_KEY: "sk-one" }, undefined],
  [LOCAL, "responses", { ANTHROPIC_API_KEY: "sk-ant-two" }, undefined],
  [anthropic.baseUrl, "anthropic", BOTH, "sk-ant-two"],
  [anthropic.baseUrl, "chat", BOTH, "sk-ant-two"],
  [anthropic.baseUrl, "chat", { OPENAI_API_KEY: "sk-one" }, undefined],
  [anthropic.baseUrl, "anthropic", { OPENAI_API_KEY: "sk-ant-old" }, "sk-ant-old"],
  [openai.baseUrl, "anthropic", BOTH, "sk-one"],
  [openrouter.baseUrl, "anthropic", { ANTHROPIC_API_KEY: "sk-or-three" }, "sk-or-three"],
])("%s over %s, with %j, gets %s", (baseUrl, api, environment, key) => {
  expect(keyFor({ baseUrl, api, model: "m" }, environment)).toBe(key);
});

test("Anthropic's key is not sent to another provider that speaks its protocol", () => {
  expect(() => keyFor({ baseUrl: openrouter.baseUrl, api: "anthropic", model: "m" }, BOTH)).toThrow(
    "ANTHROPIC_API_KEY holds a key of Anthropic's, which was not sent to openrouter.ai.",
  );
});
