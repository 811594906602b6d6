// Function calling: tools go out as schemas, and calls come back as data.

import type { Context, Loop } from "../../core/context";
import type { Stop } from "../../core/stop";
import { Chat } from "./chat";

/** Looks at an answer before it ends the run. True if it sent the answer back. */
export type Guard = (context: Context, chat: Chat) => boolean;

export async function callFunctions(context: Context, chat: Chat, refuses?: Guard): Promise<Stop> {
  for (;;) {
    const request = await chat.request(context);
    const reply = await context.model(request);
    if (reply.stop) return reply.stop;

    const { calls, content } = reply.message;
    const batch = await context.tools(calls, { truncated: reply.truncated, offered: request.tools });
    chat.remember(reply.message, batch.results);
    if (batch.stop) return batch.stop;

    const verdict = await chat.finishTurn(context, reply.message, batch);
    if (verdict === "end") return { reason: "terminated", answer: content };
    if (calls.length > 0 && !batch.terminate) continue;
    if (calls.length === 0 && refuses?.(context, chat)) continue;
    if (context.takeWaitingInput() || verdict === "continue") continue;

    return batch.terminate ? { reason: "terminated" } : { reason: "final_answer", answer: content };
  }
}

const system = "You are a helpful assistant. Use the tools when they help, and answer once you know enough.";

export const functionCalling: Loop = {
  version: 2,
  tools: ["list_files", "view_file", "search_files"],
  system,
  prompts: {},
  open() {
    const chat = new Chat(system);
    return (context) => callFunctions(context, chat);
  },
};
