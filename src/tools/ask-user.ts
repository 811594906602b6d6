// The tool that suspends a run until the user answers.

import * as z from "zod";
import { defineTool } from "./define";

export const askUser = defineTool({
  name: "ask_user",
  description: "Asks the user a question and waits for the answer.",
  parameters: { question: z.string().describe("One clear question"), choices: z.array(z.string()).optional() },
  question: ({ question, choices }) => ({ text: question, choices }),
  execute: (_args, { answer = "" }) => ({ content: answer, details: { kind: "answer" } }),
});
