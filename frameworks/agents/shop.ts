// The task that every agent here is given. The prompt and the orders are files in the working directory.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

const orders: Record<string, { status: string; total: number }> = JSON.parse(readFileSync("orders.json", "utf8"));

export const system = readFileSync("prompt.txt", "utf8").trim();
export const task = "Is anything wrong with orders A-104 and A-105?";

export const { api, stream } = parseArgs({
  options: { api: { type: "string", default: "responses" }, stream: { type: "boolean", default: false } },
}).values;

export function getOrder(id: string): string {
  return `Order ${id}: ${orders[id].status}.`;
}

export function refund(id: string): string {
  return `Refunded ${orders[id].total} € for ${id}.`;
}
