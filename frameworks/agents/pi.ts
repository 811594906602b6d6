// An agent in pi, which always streams.

import { Agent, type AgentTool } from "@earendil-works/pi-agent-core";
import { getModel, Type, type Api, type Model } from "@earendil-works/pi-ai";
import { api, getOrder, refund, system, task } from "./shop.js";

// pi takes its address from the model, and never from the environment.
const gpt = getModel("openai", "gpt-5");
const claude = getModel("anthropic", "claude-sonnet-4-6");
const { OPENAI_BASE_URL = gpt.baseUrl, ANTHROPIC_BASE_URL = claude.baseUrl } = process.env;

const models: Record<string, Model<Api>> = {
  chat: { ...gpt, api: "openai-completions", baseUrl: OPENAI_BASE_URL },
  responses: { ...gpt, baseUrl: OPENAI_BASE_URL },
  anthropic: { ...claude, baseUrl: ANTHROPIC_BASE_URL },
};
const parameters = Type.Object({ id: Type.String() });

function tool(name: string, description: string, work: (id: string) => string): AgentTool<typeof parameters> {
  return {
    name,
    label: name,
    description,
    parameters,
    execute: async (_callId, { id }) => ({ content: [{ type: "text", text: work(id) }], details: {} }),
  };
}

const tools = [tool("get_order", "Look an order up.", getOrder), tool("refund", "Refund an order in full.", refund)];
const agent = new Agent({ initialState: { systemPrompt: system, model: models[api], tools } });

agent.subscribe((event) => {
  if (event.type === "message_update" && event.assistantMessageEvent.type === "text_delta")
    process.stdout.write(event.assistantMessageEvent.delta);
});

await agent.prompt(task);
if (agent.state.errorMessage) throw new Error(agent.state.errorMessage);
