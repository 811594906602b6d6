// The shop's tools, as the OpenAI Agents SDK takes them.

import { tool } from "@openai/agents";
import { z } from "zod";
import { getOrder, refund } from "./shop.js";

const parameters = z.object({ id: z.string() });

export const getOrderTool = tool({
  name: "get_order",
  description: "Look an order up.",
  parameters,
  execute: ({ id }) => getOrder(id),
});

export const refundTool = tool({
  name: "refund",
  description: "Refund an order in full.",
  parameters,
  execute: ({ id }) => refund(id),
});
