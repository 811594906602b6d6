// A loop from outside src/loops, with a purpose, a prompt and a note of its own.

import { fillPrompt } from "../core/loop";
import { TURN } from "../core/purpose";
import { createSource } from "../core/request";

const CRITIQUE = { purpose: "critique", role: "aside", title: { en: "Critique", zh: "评审" } };
const prompts = { critique: { title: "Asking the critic", text: "Judge this: {draft}" } };

const asking = (purpose, kind, content) => ({
  ...purpose,
  expects: "text",
  tools: [],
  sources: [createSource({ key: kind, kind, priority: "pinned", message: { role: "user", content } })],
});

async function draftAndJudge(context) {
  const { settings } = context.turn();
  const draft = await context.model(asking(TURN, "task", settings.task));
  if (draft.stop) return draft.stop;

  const question = fillPrompt(prompts, "critique", settings, { draft: draft.message.content });
  const critique = await context.model(asking(CRITIQUE, "manuscript", question));
  if (critique.stop) return critique.stop;

  context.note({ kind: "critic.verdict", title: "Verdict", text: critique.message.content });
  return { reason: "final_answer", answer: draft.message.content };
}

export const critic = {
  title: "Draft and judge",
  version: 1,
  tools: [],
  system: "",
  prompts,
  purposes: [TURN, CRITIQUE],
  open: () => draftAndJudge,
};

export const judged = {
  loop: "critic",
  task: "Write a line.",
  script: [{ say: "A fine line." }],
  replies: { critique: [{ say: "It will do." }] },
};
