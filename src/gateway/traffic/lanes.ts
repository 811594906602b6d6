// Tells the request that carries a lane on from those that only show its history to another model.

import { sameJson } from "../../core/json";
import type { AgentRequest, Exchange } from "../exchange";
import { sameMessage } from "./sameness";

/** It has dropped the tools to ask something about the history, such as for a title. */
export function isSideCall({ tools, messages }: AgentRequest, previous: Exchange): boolean {
  const hasLostTools = previous.request.tools.length > 0 && tools.length === 0;
  // With its own prompt and work under way, an agent may instead be making the model answer now.
  const isAtRest = previous.calls.length === 0 || !sameMessage(messages[0], previous.request.messages[0]);

  return hasLostTools && isAtRest && messages.at(-1)?.role === "user";
}

/** How much of what makes an agent the same one, its prompt and its tools, a request keeps from the one before. */
export function likeness(request: AgentRequest, { request: before }: Exchange): number {
  const namesOf = ({ tools }: AgentRequest): string[] => tools.map(({ name }) => name);
  return (
    Number(sameMessage(request.messages[0], before.messages[0])) + Number(sameJson(namesOf(request), namesOf(before)))
  );
}
