// The tool that suspends a run until the user answers.

import type { Tool } from "../core/tool";
import { parameters, text } from "./parameters";

export const askUser: Tool = {
  name: "ask_user",
  description: "Asks the user a question and waits for the answer.",
  parameters: parameters(
    { question: text("One clear question") },
    { choices: { type: "array", items: { type: "string" } } },
  ),
  question: ({ question, choices }) => ({ text: question as string, choices: choices as string[] | undefined }),
  execute: (_args, { answer = "" }) => ({ content: answer, details: { kind: "answer" } }),
};
