// Coding: function calling, with a guard that accepts an answer only once the tests pass.

import { SUMMARISE } from "../../core/compaction";
import type { Context } from "../../core/context";
import type { Loop } from "../../core/loop";
import { TURN } from "../../core/purpose";
import { Chat } from "../function-calling/chat";
import { runChat } from "../function-calling/loop";
import { MEMORY_PROMPTS } from "../memory/prompts";
import { missingProof } from "./proof";

function requireProof(context: Context, chat: Chat): "accepted" | "refused" {
  const missing = missingProof(context.workspace());
  if (!missing) return "accepted";

  context.note({ kind: "refused", problems: [missing] });
  chat.giveFeedback(`Your answer was not accepted. ${missing.message}`);
  return "refused";
}

const system = [
  "You maintain this project. View a file before you change it, and keep patches small.",
  "Fix the code, never its tests. Your answer is accepted only once run_tests passes on the files as they stand.",
].join("\n");

export const coding: Loop = {
  title: { en: "Coding agent", zh: "编码智能体" },
  version: 2,
  tools: ["list_files", "view_file", "replace_in_file", "run_tests"],
  system,
  prompts: MEMORY_PROMPTS,
  purposes: [TURN, SUMMARISE],
  open() {
    const chat = new Chat();
    return (context) => runChat(context, chat, requireProof);
  },
};
