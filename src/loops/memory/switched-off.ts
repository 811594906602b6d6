// Keeps from the model the sources that the user has switched off.

import { createSource, type Source } from "../../core/request";
import type { Exchange } from "./conversation";
import type { DropLog } from "./drop-log";

/** A call may not lose its result, so a reply takes its exchange with it and a result leaves a marker. */
export function withoutSwitchedOff(exchange: Exchange, off: ReadonlySet<string>, drops: DropLog): Exchange {
  const isWhole = isWhollyOff(exchange, off);

  return exchange.flatMap((source) => {
    if (!isWhole && !isOff(source, off)) return [source];

    drops.drop(source, "switched_off");
    return !isWhole && answersCall(source) ? [markerFor(source)] : [];
  });
}

export function isWhollyOff([opener]: Exchange, off: ReadonlySet<string>): boolean {
  return opener !== undefined && opener.message.role !== "tool" && isOff(opener, off);
}

/** ReAct sends a result in the user's role, and a notice may stand in a tool's. */
function answersCall({ kind, message }: Source): boolean {
  return kind === "result" || message.role === "tool";
}

function isOff({ key, priority }: Source, off: ReadonlySet<string>): boolean {
  return priority !== "pinned" && off.has(key);
}

/** Stands in for a result that is switched off. */
export function markerFor(result: Source): Source {
  const message = { ...result.message, content: "[This result was left out.]" };
  return createSource({ ...result, key: `${result.key}:marker`, kind: "notice", message });
}
