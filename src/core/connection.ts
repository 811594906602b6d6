// Which model answers a run, and how to reach it. The API key is never part of a connection.

import type { JsonObject } from "./json";

export interface Preset {
  label: string;
  baseUrl: string;
  /** Its own protocol, where that is not Chat Completions. */
  api?: string;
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
    api: "anthropic",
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
  /** The name of a protocol. */
  api: string;
  /** Continue with `previous_response_id`. On by default for OpenAI alone. */
  chain?: boolean;
  toolChoice?: "auto" | "required" | "none";
  extraBody?: JsonObject;
  /** How long the server may stay silent. */
  idleSeconds?: number;
  prices?: Prices;
}

export function originOf(baseUrl: string): string | undefined {
  return /^https?:/i.test(baseUrl) && URL.canParse(baseUrl) ? new URL(baseUrl).origin : undefined;
}

/** A server's habits follow from its address, so the command line needs no preset. */
export function presetOf({ preset, baseUrl }: Pick<Connection, "preset" | "baseUrl">): PresetName | undefined {
  const names = Object.keys(PRESETS) as PresetName[];
  return preset ?? names.find((name) => originOf(PRESETS[name].baseUrl) === originOf(baseUrl));
}

/** The protocol that the server at an address speaks best, whatever preset was chosen. */
export function ownApiOf({ baseUrl }: Pick<Connection, "baseUrl">): string | undefined {
  const name = presetOf({ baseUrl });
  const preset: Preset | undefined = name && PRESETS[name];
  return preset?.api;
}

/** Whether the address is a provider's own, and not a local server's or a proxy's. */
export function isHosted({ baseUrl }: Pick<Connection, "baseUrl">): boolean {
  const name = presetOf({ baseUrl });
  return name !== undefined && "needsKey" in PRESETS[name];
}

export function chains(connection: Connection): boolean {
  return connection.chain ?? presetOf(connection) === "openai";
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
