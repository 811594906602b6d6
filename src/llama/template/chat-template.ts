// A chat template with the tokens that go with it: a model's own, or our example.

import { asText } from "../../core/json";
import type { Metadata } from "./gguf";

export interface ChatTemplate {
  /** In Jinja. */
  source: string;
  bos: string;
  eos: string;
  /** Whether the tokenizer begins every text with `bos`. */
  addsBos: boolean;
  /** Texts that the model reads as one token of their own. */
  specialTokens: string[];
}

/** llama.cpp's numbers for control tokens and for those that a model's makers added. */
const SPECIAL_TYPES = new Set<unknown>([3, 4]);

/** As llama.cpp does, a request with tools gets the model's template for tools, if it has one apart. */
export function templateIn(metadata: Metadata, hasTools: boolean): ChatTemplate | undefined {
  const field = (name: string): unknown => metadata.get(`tokenizer.${name}`);
  const listed = (name: string): unknown[] => [field(name) ?? []].flat();

  const source = asText((hasTools && field("chat_template.tool_use")) || field("chat_template"));
  if (!source) return undefined;

  const tokens = listed("ggml.tokens").map(asText);
  const types = listed("ggml.token_type");

  return {
    source,
    bos: tokens[Number(field("ggml.bos_token_id"))] ?? "",
    eos: tokens[Number(field("ggml.eos_token_id"))] ?? "",
    addsBos: field("ggml.add_bos_token") === true,
    specialTokens: tokens.filter((token, id) => SPECIAL_TYPES.has(types[id]) && token.trim()),
  };
}

/** No model was trained on it. Its markers are those of ChatML, which many open models use. */
export const EXAMPLE_TEMPLATE: ChatTemplate = {
  source: `{% if tools %}
<|im_start|>tools
{% for tool in tools %}
{{ tool.function | tojson }}
{% endfor %}
To use one, write <tool_call>{"name": …, "arguments": …}</tool_call><|im_end|>
{% endif %}
{% for message in messages %}
<|im_start|>{{ message.role }}
{{ message.content }}
{%- for call in message.tool_calls or [] %}
{{ "\\n" if message.content or not loop.first else "" }}<tool_call>{{ call.function | tojson }}</tool_call>
{%- endfor %}<|im_end|>
{% endfor %}
{{ "<|im_start|>assistant\\n" }}`,
  bos: "",
  eos: "<|im_end|>",
  addsBos: false,
  specialTokens: ["<|im_start|>", "<|im_end|>", "<tool_call>", "</tool_call>"],
};
