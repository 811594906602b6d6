// Function calling: tools go out as schemas, and calls come back as data.
// Lessons show this file, and light the line that carries each phase's mark (see ui/learn/marked-source.ts).

import { SUMMARISE } from "../../core/compaction";
import type { Context } from "../../core/context";
import type { Loop } from "../../core/loop";
import type { AssistantMessage } from "../../core/messages";
import { TURN } from "../../core/purpose";
import type { Stop } from "../../core/stop";
import { MEMORY_PROMPTS } from "../memory/prompts";
import { Chat } from "./chat";
import { stopAfterAnswer, stopAfterCalls, type Guard } from "./verdicts";

type Outcome = { answer: AssistantMessage } | { stop: Stop };

/** Asks the model, runs the tools that it calls and asks again, until it answers or something stops the run. */
async function callFunctions(context: Context, chat: Chat): Promise<Outcome> {
  for (;;) {
    const request = await chat.nextRequest(context); // @phase request
    const reply = await context.model(request); // @phase reply
    if (reply.stop) return { stop: reply.stop };

    const { message, truncated } = reply;
    chat.history.push(message);

    // No calls means done.
    const { calls } = message; // @phase parse
    if (calls.length === 0) return { answer: message };

    const options = { truncated, offered: request.tools };
    const batch = await context.tools(calls, options); // @phase execute
    chat.history.push(...batch.results.map((result) => result.message)); // @phase observe

    const stop = batch.stop ?? (await stopAfterCalls(context, chat, message, batch));
    if (stop) return { stop };
  }
}

/** An answer ends the run, unless a hook, the guard or a new message from the user sends the model back to work. */
export async function runChat(context: Context, chat: Chat, guard?: Guard): Promise<Stop> {
  for (;;) {
    const outcome = await callFunctions(context, chat);
    const stop = "stop" in outcome ? outcome.stop : await stopAfterAnswer(context, chat, outcome.answer, guard);
    if (stop) return stop;
  }
}

const system = "You are a helpful assistant. Use the tools when they help, and answer once you know enough.";

export const functionCalling: Loop = {
  title: { en: "Function calling", zh: "函数调用" },
  version: 2,
  tools: ["list_files", "view_file", "search_files"],
  system,
  prompts: MEMORY_PROMPTS,
  purposes: [TURN, SUMMARISE],
  open(inherited) {
    const chat = new Chat();
    chat.history.inherit(inherited);

    return (context) => runChat(context, chat);
  },
};
