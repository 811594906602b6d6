// Colour has meaning: who spoke, or how it went.

export const toneClasses = {
  model: "bg-model-soft text-model",
  tool: "bg-tool-soft text-tool",
  harness: "bg-harness-soft text-harness",
  user: "bg-user-soft text-user",
  passed: "bg-passed-soft text-passed",
  failed: "bg-failed-soft text-failed",
  neutral: "bg-neutral-soft text-neutral",
};

export type Tone = keyof typeof toneClasses;
