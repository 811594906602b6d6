// The models that the page offers to download. The first is the one that it recommends.

export const OFFERED = [
  {
    // The smallest that is trained to call tools and that also writes Chinese. A processor alone can run it.
    title: "Qwen3.5 0.8B",
    url: "https://huggingface.co/unsloth/Qwen3.5-0.8B-GGUF/resolve/main/Qwen3.5-0.8B-Q4_K_M.gguf",
    size: 533e6,
    licence: "Apache-2.0",
    about: "aboutSmall",
  },
  {
    title: "Qwen3.5 2B",
    url: "https://huggingface.co/unsloth/Qwen3.5-2B-GGUF/resolve/main/Qwen3.5-2B-Q4_K_M.gguf",
    size: 1281e6,
    licence: "Apache-2.0",
    about: "aboutLarge",
  },
  {
    title: "SmolLM2 360M",
    url: "https://huggingface.co/HuggingFaceTB/SmolLM2-360M-Instruct-GGUF/resolve/main/smollm2-360m-instruct-q8_0.gguf",
    size: 386e6,
    licence: "Apache-2.0",
    about: "aboutTiny",
  },
] as const;
