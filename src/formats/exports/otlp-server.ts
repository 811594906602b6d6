// Who answered a model call, in the names that the GenAI conventions give to providers.

import { PRESETS, originOf, presetOf, type PresetName } from "../../core/connection";
import { asText } from "../../core/json";
import { replyOf, type TurnView } from "../../views/turns";
import type { Attributes } from "./otlp-attributes";

const UNKNOWN = "unknown";

/** The conventions' well-known providers, by the end of their hosts' names. */
const PROVIDERS_BY_HOST: [host: RegExp, provider: string][] = [
  [/(^|\.)api\.openai\.com$/, "openai"],
  [/(^|\.)api\.anthropic\.com$/, "anthropic"],
  [/^generativelanguage\.googleapis\.com$/, "gcp.gemini"],
  [/(^|-)aiplatform\.googleapis\.com$/, "gcp.vertex_ai"],
  [/\.openai\.azure\.com$/, "azure.ai.openai"],
  [/\.ai\.azure\.com$/, "azure.ai.inference"],
  [/^bedrock-.+\.(amazonaws\.com|api\.aws)$/, "aws.bedrock"],
  [/^api\.cohere\.(ai|com)$/, "cohere"],
  [/^api\.deepseek\.com$/, "deepseek"],
  [/^api\.groq\.com$/, "groq"],
  [/^api\.mistral\.ai$/, "mistral_ai"],
  [/^api\.perplexity\.ai$/, "perplexity"],
  [/(^|\.)api\.x\.ai$/, "x_ai"],
];

const PROVIDERS_BY_PRESET: Record<PresetName, string> = {
  ollama: "ollama",
  llamacpp: "llama.cpp",
  lmstudio: "lmstudio",
  vllm: "vllm",
  openai: "openai",
  openrouter: "openrouter",
  deepseek: "deepseek",
  gemini: "gcp.gemini",
  anthropic: "anthropic",
};

/** For a reply that no server gave. Any other, such as a script's or a person's, is Loopglass's own. */
const PROVIDERS_BY_ORIGIN = new Map([
  ["browser", "llama.cpp"],
  ["imported", UNKNOWN],
]);

export function serverAttributes(turn: TurnView): Attributes {
  const { baseUrl, preset } = turn.ending?.wire ?? {};
  // A call that failed has no origin, and only its address says that it went to a server.
  const origin = replyOf(turn)?.origin ?? (originOf(asText(baseUrl)) ? "live" : "");
  if (origin !== "live") return { "gen_ai.provider.name": PROVIDERS_BY_ORIGIN.get(origin) ?? "loopglass" };

  const address = originOf(asText(baseUrl));
  if (!address) return { "gen_ai.provider.name": UNKNOWN };

  const url = new URL(address);
  return {
    "gen_ai.provider.name": providerAt(url, asText(preset)),
    "server.address": url.hostname.replace(/^\[|\]$/g, ""),
    "server.port": Number(url.port || (url.protocol === "https:" ? 443 : 80)),
  };
}

/** The protocol is no clue, since nearly every server speaks OpenAI's. */
function providerAt({ hostname, origin }: URL, chosen: string): string {
  const [, wellKnown] = PROVIDERS_BY_HOST.find(([host]) => host.test(hostname)) ?? [];
  const preset = Object.hasOwn(PRESETS, chosen) ? (chosen as PresetName) : presetOf({ baseUrl: origin });

  return wellKnown ?? (preset ? PROVIDERS_BY_PRESET[preset] : UNKNOWN);
}
