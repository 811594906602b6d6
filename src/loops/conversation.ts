// A loop's memory, and how much of it fits the next request.

import type { ToolSpec } from "../core/messages";
import { createSource, type DroppedSource, type ModelRequest, type Source } from "../core/request";
import type { Settings } from "../core/settings";
import { cutMiddle } from "../core/shorten";
import { estimateTools } from "../core/tokens";
import type { Entry } from "./sources";

const HISTORY_PRIORITY = 80;

export interface Frame {
  settings: Settings;
  tools: readonly ToolSpec[];
  /** Sent first, whatever they cost. */
  pinned: Source[];
  /** Sent last, and given room before the history: by priority, and the newest first among equals. */
  extras?: Source[];
}

export type Fitted = Required<Pick<ModelRequest, "sources" | "tools" | "dropped" | "budget">>;

/** What is kept or dropped as one: a reply with its results, or a message from the user. */
interface Exchange {
  sources: Source[];
  tokens: number;
}

export class Conversation {
  private readonly exchanges: Exchange[] = [];
  /** Keys that the previous request left out, so that each is reported once. */
  private readonly leftOut = new Map<string, DroppedSource["reason"]>();
  private dropped: DroppedSource[] = [];
  private oldestSent = 0;
  private anySwitchedOff = false;
  private count = 0;

  /** `prefix` keeps the keys of one lane's sources apart from another's. */
  constructor(private readonly prefix = "") {}

  get latestKey(): string {
    return this.exchanges.at(-1)?.sources.at(-1)?.key ?? "";
  }

  /** Adds one exchange. */
  add(...entries: Entry[]): void {
    const sources = entries.map((entry) =>
      createSource({ key: `${this.prefix}${entry.kind}:${++this.count}`, priority: HISTORY_PRIORITY, ...entry }),
    );

    this.exchanges.push({ sources, tokens: sum(sources) });
  }

  fit({ settings, tools, pinned, extras = [] }: Frame): Fitted {
    const budget = settings.limits.contextTokens;
    const off = new Set(settings.sourcesOff);
    this.dropped = [];
    this.anySwitchedOff ||= off.size > 0;

    const room = budget - estimateTools(tools) - sum(pinned);
    const chosen = this.chooseExtras(extras, room, off);
    const history = this.chooseHistory(room - sum(chosen), off);

    return { sources: pinned.concat(history, chosen), tools, dropped: this.dropped, budget };
  }

  private chooseExtras(extras: Source[], room: number, off: Set<string>): Source[] {
    const chosen = new Set<Source>();

    for (const source of extras.toReversed().sort((a, b) => Number(b.priority) - Number(a.priority))) {
      if (off.has(source.key) || source.tokens > room) {
        this.drop(source, off.has(source.key) ? "switched_off" : "over_budget");
      } else {
        chosen.add(source);
        this.leftOut.delete(source.key);
        room -= source.tokens;
      }
    }

    return extras.filter((source) => chosen.has(source));
  }

  /** Walks back from the newest exchange, so a turn costs the size of the window and not of the run. */
  private chooseHistory(room: number, off: Set<string>): Source[] {
    const kept: Source[][] = [];
    let oldest = this.exchanges.length;

    for (; oldest > 0; oldest -= 1) {
      const whole = this.exchanges[oldest - 1] as Exchange;
      const wanted = off.size > 0 ? this.withoutSwitchedOff(whole, off) : whole;
      const { sources, tokens } = kept.length === 0 && wanted.tokens > room ? squeezed(wanted, room) : wanted;
      if (tokens > room) break;

      room -= tokens;
      kept.push(sources);

      const mayBeBack = oldest <= this.oldestSent || this.anySwitchedOff;
      if (mayBeBack) for (const source of sources) this.leftOut.delete(source.key);
    }

    for (const { sources } of this.exchanges.slice(this.oldestSent, oldest)) {
      for (const source of sources) if (!off.has(source.key)) this.drop(source, "over_budget");
    }
    this.oldestSent = oldest;

    const history: Source[] = [];
    for (const sources of kept.reverse()) for (const source of sources) history.push(source);
    return history;
  }

  /** A call may not lose its result, so a reply takes its exchange with it and a result leaves a marker. */
  private withoutSwitchedOff(exchange: Exchange, off: Set<string>): Exchange {
    const all = exchange.sources.some((source) => source.kind === "reply" && off.has(source.key));
    const sources = exchange.sources.flatMap((source) => {
      if (!all && !off.has(source.key)) return [source];

      this.drop(source, "switched_off");
      return !all && source.kind === "result" ? [markerFor(source)] : [];
    });

    return { sources, tokens: sum(sources) };
  }

  private drop({ key, kind, label, priority, tokens }: Source, reason: DroppedSource["reason"]): void {
    if (this.leftOut.get(key) === reason) return;

    this.leftOut.set(key, reason);
    this.dropped.push({ key, kind, label, priority, tokens, reason });
  }
}

/** A model that saw nothing of its latest calls would make them again, so their results are cut down to fit. */
function squeezed(exchange: Exchange, room: number): Exchange {
  const results = exchange.sources.filter(({ kind }) => kind === "result");
  const share = (room - exchange.tokens + sum(results)) / results.length;

  const sources = exchange.sources.map((source) => {
    const { content } = source.message;
    let cut = source;

    for (let limit = content.length; source.kind === "result" && cut.tokens > share && limit >= 1;) {
      limit = Math.floor(limit * Math.max(0, share / cut.tokens) * 0.95);
      cut = createSource({ ...source, message: { ...source.message, content: cutMiddle(content, limit) } });
    }
    return cut;
  });

  return { sources, tokens: sum(sources) };
}

function markerFor(result: Source): Source {
  const message = { ...result.message, content: "[This result was left out.]" };
  return createSource({ ...result, key: `${result.key}:marker`, kind: "notice", message });
}

function sum(sources: readonly Source[]): number {
  return sources.reduce((total, source) => total + source.tokens, 0);
}
