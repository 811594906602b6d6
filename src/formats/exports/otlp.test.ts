import { expect, test } from "vitest";
import { ProblemError } from "../../core/problem";
import { problem } from "../../models/problems";
import { done, play } from "../../runner/run.fixture";
import { spansIn } from "../transcripts/otlp-spans";
import { otlpTrace } from "./otlp";

const message = { role: "assistant", content: "Four.", calls: [], reasoning: "Two and two." };
const usage = { input: 30, output: 9, cached: 20, reasoning: 6, estimated: false };
const reply = { message, usage, truncated: false, origin: "live", model: "small" };

async function chatSpanOf(wire, answer = () => reply) {
  async function complete(_request, call) {
    call.onWire({ model: "small", api: "chat", ...wire });
    return answer();
  }

  const { view } = await play({}, { model: { complete } });

  return spansIn(JSON.parse(otlpTrace(view)))[1];
}

test.each([
  [{ baseUrl: "https://api.openai.com/v1" }, "openai"],
  [{ baseUrl: "https://api.anthropic.com/v1" }, "anthropic"],
  [{ baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai" }, "gcp.gemini"],
  [{ baseUrl: "https://api.groq.com/openai/v1", preset: "openai" }, "groq"],
  [{ baseUrl: "https://team.openai.azure.com/openai/v1" }, "azure.ai.openai"],
  [{ baseUrl: "https://openrouter.ai/api/v1" }, "openrouter"],
  [{ baseUrl: "http://localhost:11434/v1", api: "anthropic" }, "ollama"],
  [{ baseUrl: "http://127.0.0.1:9000/v1", preset: "vllm" }, "vllm"],
  [{ baseUrl: "http://127.0.0.1:9000/v1" }, "unknown"],
  [{ baseUrl: "https://api.openai.com.example.org/v1", preset: "constructor" }, "unknown"],
])("a call recorded with %j names its provider %s", async (wire, provider) => {
  expect((await chatSpanOf(wire)).attributes["gen_ai.provider.name"]).toBe(provider);
});

test("a call's span has its server, settings, reasoning and token counts", async () => {
  const { name, attributes } = await chatSpanOf({
    baseUrl: "https://api.deepseek.com/v1",
    temperature: 0.5,
    reasoningEffort: "low",
  });

  expect(name).toBe("chat small");
  expect(attributes).toMatchObject({
    "server.address": "api.deepseek.com",
    "server.port": 443,
    "gen_ai.request.temperature": 0.5,
    "gen_ai.request.reasoning.level": "low",
    "gen_ai.usage.cache_read.input_tokens": 20,
    "gen_ai.usage.reasoning.output_tokens": 6,
  });
  expect(JSON.parse(attributes["gen_ai.output.messages"])[0].parts).toEqual([
    { type: "reasoning", content: "Two and two." },
    { type: "text", content: "Four." },
  ]);
});

test("a call that failed still names its provider and model", async () => {
  const { name, failed, attributes } = await chatSpanOf({ baseUrl: "https://api.mistral.ai/v1" }, () => {
    throw new ProblemError(problem("model_unreachable", { origin: "https://api.mistral.ai" }));
  });

  expect([name, failed]).toEqual(["chat small", true]);
  expect(attributes).toMatchObject({
    "gen_ai.provider.name": "mistral_ai",
    "gen_ai.response.finish_reasons": ["error"],
  });
});

test("a scripted reply claims no server, and no counted tokens", async () => {
  const [, { attributes }] = spansIn(JSON.parse(otlpTrace((await play({ script: [done] })).view)));

  expect(attributes["gen_ai.provider.name"]).toBe("loopglass");
  expect(Object.keys(attributes).filter((key) => /^server|usage/.test(key))).toEqual([]);
});
