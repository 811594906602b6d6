// A llama whose weights are set by rule, so that real llama.cpp gives replies that a test can expect.
//
// Its attention averages the whole prompt, which tells it which cues are in there. The output layer then starts the reply
// of the last rule whose cue is. Each piece of a reply is one token, and is wired to the piece that follows it.

import { writeGguf } from "./gguf";

export const END = "<|im_end|>";
const WIDTH = 64;

const RULES = [
  { says: ["Hello from the tiny model.", END] },
  { cue: "pirate", says: ["Arr, matey.", END] },
  { cue: "<tools>", says: ["<tool_call>", '\n{"name": "list_files", "arguments": {}}\n', "</tool_call>", END] },
  { cue: "Action Input:", says: ["Action: list_files\nAction Input: {}", END] },
  { cue: "secret.txt", says: ["Final Answer: there is one file.", END] },
  { cue: "for ever", says: ["tick ", "tock ", "tick "] },
];

const PLAIN_TEMPLATE = `{% for message in messages %}<|im_start|>{{ message.role }}
{{ message.content }}<|im_end|>
{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant
{% endif %}`;

const TOOL_TEMPLATE = `{% if tools %}<|im_start|>system
<tools>{{ tools | tojson }}</tools><|im_end|>
{% endif %}${PLAIN_TEMPLATE}`.replace(
  "{{ message.content }}",
  `{{ message.content or "" }}{% for call in message.tool_calls or [] %}<tool_call>
{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}
</tool_call>{% endfor %}`,
);

/** llama.cpp's numbers for the types of token. */
const [UNKNOWN, CONTROL, WHOLE, BYTE] = [2, 3, 4, 6];

/** `ballast` is a number of weights that only take time and room. Layers after the first only take memory. */
export function tinyModel({
  takesTools = true,
  template = takesTools ? TOOL_TEMPLATE : PLAIN_TEMPLATE,
  window = 32_768,
  ballast = 0,
  layers = 1,
  architecture = "llama",
  rules = RULES,
} = {}) {
  const pieces = [...new Set(rules.flatMap(({ cue, says }) => [...(cue ? [cue] : []), ...says]))].filter(
    (each) => each !== END,
  );
  const bytes = Array.from({ length: 256 }, (_, byte) => `<0x${byte.toString(16).padStart(2, "0").toUpperCase()}>`);
  const tokens = ["<unk>", "<|im_start|>", END, ...pieces, ...bytes];
  const types = [UNKNOWN, CONTROL, CONTROL, ...pieces.map(() => WHOLE), ...bytes.map(() => BYTE)];
  const inner = Math.max(WIDTH, Math.round(ballast / 3 / WIDTH / WIDTH) * WIDTH);

  const metadata = {
    "general.architecture": ["string", architecture],
    "llama.context_length": ["uint32", window],
    "llama.block_count": ["uint32", layers],
    "llama.embedding_length": ["uint32", WIDTH],
    "llama.feed_forward_length": ["uint32", inner],
    "llama.attention.head_count": ["uint32", 1],
    "llama.attention.layer_norm_rms_epsilon": ["float32", 1e-6],
    "tokenizer.ggml.model": ["string", "llama"],
    "tokenizer.ggml.tokens": ["string", tokens],
    "tokenizer.ggml.token_type": ["int32", types],
    "tokenizer.ggml.add_bos_token": ["bool", false],
    "tokenizer.ggml.add_space_prefix": ["bool", false],
    "tokenizer.chat_template": ["string", template],
  };

  return writeGguf(metadata, { ...idleLayers(layers, inner), ...wiring(rules, pieces, tokens) });
}

/** Channel 0 stands for any other token. After it comes one for each piece, and then one for each rule's cue being seen. */
function wiring(rules, pieces, tokens) {
  const channelOf = (token) => pieces.indexOf(token) + 1;
  const [embedding, output] = [matrix(WIDTH, tokens.length), matrix(WIDTH, tokens.length)];
  const [value, mix] = [matrix(WIDTH, WIDTH), matrix(WIDTH, WIDTH)];

  tokens.forEach((token, id) => embedding.set(id, channelOf(token), 1));
  rules.forEach(({ cue, says }, rank) => {
    const seen = cue ? pieces.length + rank : 0;
    value.set(seen, channelOf(cue), cue ? 1 : 0);
    mix.set(seen, seen, 1);

    // A cue is one token among thousands, and a later rule must outweigh an earlier cue that comes several times.
    output.set(tokens.indexOf(says[0]), seen, cue ? 1e6 * 20 ** rank : 100);
    says.slice(1).forEach((next, index) => output.set(tokens.indexOf(next), channelOf(says[index]), 1e25));
  });

  return {
    "token_embd.weight": embedding,
    "blk.0.attn_v.weight": value,
    "blk.0.attn_output.weight": mix,
    "output.weight": output,
  };
}

function idleLayers(count, inner) {
  const norm = { shape: [WIDTH], weights: new Float32Array(WIDTH).fill(1) };
  const square = matrix(WIDTH, WIDTH);
  const parts = Object.entries({
    attn_norm: norm,
    attn_q: square,
    attn_k: square,
    attn_v: square,
    attn_output: square,
    ffn_norm: norm,
    ffn_gate: matrix(WIDTH, inner),
    ffn_up: matrix(WIDTH, inner),
    ffn_down: matrix(inner, WIDTH),
  });
  const layers = Array.from({ length: count }, (_, layer) =>
    parts.map(([name, tensor]) => [`blk.${layer}.${name}.weight`, tensor]),
  );

  return { ...Object.fromEntries(layers.flat()), "output_norm.weight": norm };
}

function matrix(columns, rows) {
  const weights = new Float32Array(columns * rows);
  return { shape: [columns, rows], weights, set: (row, column, weight) => (weights[row * columns + column] = weight) };
}
