// The scenario that an outside agent's first request amounts to.

import type { UserMessage } from "../../core/messages";
import type { Scenario } from "../../core/scenario";
import { titleFrom } from "../../core/shorten";
import type { Exchange } from "../exchange";

const TITLE = "Your agent";
const NO_REQUEST = "(The agent has sent no request yet.)";
const NO_TASK = "(The first request has no message from the user.)";

/** `inputs` are the user's messages that follow the task. */
export function openingOf(first: Exchange | undefined): { scenario: Scenario; inputs: UserMessage[] } {
  if (!first) return { scenario: { title: TITLE, task: NO_REQUEST, system: "" }, inputs: [] };

  const { messages, isReact } = first.request;
  const [task, ...inputs] = messages.filter(
    (each): each is UserMessage => each.role === "user" && /\S/.test(each.content),
  );
  const system = messages.flatMap(({ role, content }) => (role === "system" ? content : [])).join("\n\n");
  const title = titleFrom(task?.content ?? TITLE);

  return { scenario: { title, task: task?.content ?? NO_TASK, system, ...(isReact && { loop: "react" }) }, inputs };
}
