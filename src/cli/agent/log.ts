// One line for each request that an outside agent sends.

import { cutMiddle } from "../../core/shorten";
import type { Exchange, Outcome } from "../../gateway/exchange";
import type { Aside } from "../../gateway/http/router";
import { brief } from "../progress";

const LONGEST_ROUTE = 200;
const AUTHORS: Record<string, string> = { scripted: "script", live: "upstream", human: "you" };

export function exchangeLine(exchange: Exchange): string {
  const { number, request, previous, outcome } = exchange;
  const heading = `#${number} ${request.api}${previous ? `, after #${previous.number}` : ""}`;

  // A refusal is shown whole, since it says what the agent did wrong.
  if (outcome?.kind === "failure") {
    const { status, reason, isRefusal } = outcome;
    return `${heading}: ${status === "left" ? "" : `${status} `}${isRefusal ? reason : brief(reason)}`;
  }

  const said = exchange.calls.map(({ name, arguments: written }) => `${name} ${written}`).join(", ");
  return brief(`${heading}: ${authorOf(outcome)} → ${said || (outcome?.message.content ?? "")}`);
}

export function asideLine({ route, status, remark }: Aside): string {
  return `${cutMiddle(route, LONGEST_ROUTE)}: ${status} ${remark}`;
}

function authorOf(outcome: Extract<Outcome, { kind: "answer" }> | undefined): string {
  const { origin = "", rule, edited } = outcome ?? {};
  const author = rule ? `rule ${rule.index + 1}` : (AUTHORS[origin] ?? origin);

  return edited ? `${author}, edited` : author;
}
