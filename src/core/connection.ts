// Which model answers a run, and how to reach it. The API key is never part of a connection.

import type { JsonObject } from "./json";

export const APIS = ["chat", "responses"] as const;
export type Api = (typeof APIS)[number];

export interface Preset {
  label: string;
  baseUrl: string;
  api?: Api;
  needsKey?: boolean;
  headers?: Record<string, string>;
}

export const PRESETS = {
  ollama: { label: "Ollama", baseUrl: "http://localhost:11434/v1" },
  llamacpp: { label: "llama.cpp", baseUrl: "http://localhost:8080/v1" },
  lmstudio: { label: "LM Studio", baseUrl: "http://localhost:1234/v1" },
  vllm: { label: "vLLM", baseUrl: "http://localhost:8000/v1" },
  openai: { label: "OpenAI", baseUrl: "https://api.openai.com/v1", api: "responses", needsKey: true },
  openrouter: { label: "OpenRouter", baseUrl: "https://openrouter.ai/api/v1", needsKey: true },
  deepseek: { label: "DeepSeek", baseUrl: "https://api.deepseek.com/v1", needsKey: true },
  gemini: { label: "Gemini", baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai", needsKey: true },
  anthropic: {
    label: "Anthropic",
    baseUrl: "https://api.anthropic.com/v1",
    needsKey: true,
    headers: { "anthropic-dangerous-direct-browser-access": "true" },
  },
} satisfies Record<string, Preset>;
export type PresetName = keyof typeof PRESETS;

export interface Sampling {
  temperature?: number;
  maxTokens?: number;
  seed?: number;
  reasoningEffort?: string;
}

/** In any one currency, for a million tokens. */
export interface Prices {
  input?: number;
  output?: number;
  cached?: number;
}

export interface Connection extends Sampling {
  preset?: PresetName;
  /** As it was typed, so only its `publicAddress` may be recorded. */
  baseUrl: string;
  model: string;
  api: Api;
  /** Continue with `previous_response_id`. On by default for OpenAI alone. */
  chain?: boolean;
  toolChoice?: "auto" | "required" | "none";
  extraBody?: JsonObject;
  /** How long the server may stay silent. */
  idleSeconds?: number;
  prices?: Prices;
}

export type ModelChoice =
  { kind: "scripted" } | { kind: "human" } | { kind: "live"; connection: Connection; key?: string };

export function originOf(baseUrl: string): string | undefined {
  return /^https?:/i.test(baseUrl) && URL.canParse(baseUrl) ? new URL(baseUrl).origin : undefined;
}

/** A server's habits follow from its address, so the command line needs no preset. */
export function presetOf({ preset, baseUrl }: Pick<Connection, "preset" | "baseUrl">): PresetName | undefined {
  const names = Object.keys(PRESETS) as PresetName[];
  return preset ?? names.find((name) => originOf(PRESETS[name].baseUrl) === originOf(baseUrl));
}

export function costOf(
  usage: { input: number; output: number; cached?: number },
  prices: Prices = {},
): number | undefined {
  if (prices.input === undefined && prices.output === undefined) return undefined;

  const { input = 0, output = 0, cached = input } = prices;
  const reused = usage.cached ?? 0;
  return ((usage.input - reused) * input + reused * cached + usage.output * output) / 1e6;
}
