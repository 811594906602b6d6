// An agent in the AI SDK that asks for its conversation's title while it works, as a chat app does.

import { openai } from "@ai-sdk/openai";
import { generateText } from "ai";
import { task } from "./shop.js";

const [title] = await Promise.all([
  generateText({ model: openai("gpt-5-mini"), system: "Write a title for this conversation.", prompt: task }),
  import("./ai-sdk.js"),
]);

console.log(title.text);
