// Chooses how much of a conversation fits the next request.

import type { ToolSpec } from "../../core/messages";
import { createSource, tokensOf, type ModelRequest, type Source } from "../../core/request";
import type { Settings } from "../../core/settings";
import { estimateTools } from "../../core/tokens";
import type { Conversation, Exchange } from "./conversation";
import { cutSource, cutToFit } from "./cutting";
import { DropLog } from "./drop-log";

export interface Frame {
  settings: Settings;
  tools: readonly ToolSpec[];
  /** Sent first, whatever they cost. */
  pinned: Source[];
  /** Sent last of all, whatever it costs. */
  question?: Source;
  /** Sent after the history, and given room before it: by priority, and the newest first among equals. */
  extras?: Source[];
}

export type Fitted = Required<Pick<ModelRequest, "sources" | "tools" | "dropped" | "budget">>;

/** The keys that the user has switched off, and those of the extras that are sent. */
interface Choice {
  off: Set<string>;
  sent: Set<string>;
}

export class ContextWindow {
  private readonly drops = new DropLog();
  /** The exchanges that the previous request sent: all from this one on, and perhaps an older message of the user's. */
  private oldestSent = 0;
  private inputSent?: number;
  private anySwitchedOff = false;

  constructor(private readonly conversation: Conversation) {}

  fit({ settings, tools, pinned, extras = [], question }: Frame): Fitted {
    const budget = settings.limits.contextTokens;
    const off = new Set(settings.sourcesOff);
    this.anySwitchedOff ||= off.size > 0;

    const room = budget - estimateTools(tools) - tokensOf(pinned) - (question?.tokens ?? 0);
    const chosen = extras.length > 0 ? this.chooseExtras(extras, room - this.reserve(room), off) : [];
    const history = this.chooseHistory(room - tokensOf(chosen), { off, sent: new Set(chosen.map(({ key }) => key)) });

    const sources = pinned.concat(history, chosen, question ?? []);
    return { sources, tools, dropped: this.drops.takeUnreported(), budget };
  }

  /** What no extra may take: the least that the essentials need, with up to half of the room for the user's words. */
  private reserve(room: number): number {
    const { conversation } = this;
    const sources = conversation.essentials().flatMap((index) => conversation.exchangeAt(index));
    return tokensOf(sources.map((source) => cutSource(source, source.kind === "input" ? room / 2 : 0)));
  }

  private chooseExtras(extras: Source[], room: number, off: Set<string>): Source[] {
    const chosen = new Map<Source, Source>();

    for (const source of extras.toReversed().sort((a, b) => Number(b.priority) - Number(a.priority))) {
      // The model asked for this one, and would only ask again. Half of the room is left for what it does next.
      const sent = source.tokens > room && this.holdsResult(source) ? cutSource(source, room / 2) : source;

      if (off.has(source.key) || sent.tokens > room) {
        this.drops.drop(source, off.has(source.key) ? "switched_off" : "over_budget");
      } else {
        chosen.set(source, sent);
        this.drops.restore(source);
        room -= sent.tokens;
      }
    }

    return extras.flatMap((source) => chosen.get(source) ?? []);
  }

  private holdsResult(extra: Source): boolean {
    return [...this.conversation.moved.values()].some(({ key }) => key === extra.key);
  }

  /** Walks back from the newest exchange, so a turn costs the size of the window and not of the run. */
  private chooseHistory(room: number, choice: Choice): Source[] {
    const essentials = this.fitEssentials(room, choice);
    for (const sources of essentials.values()) room -= tokensOf(sources);

    const kept: Exchange[] = [];
    let oldest = this.conversation.length;

    for (; oldest > 0; oldest -= 1) {
      const essential = essentials.get(oldest - 1);
      const sources = essential ?? this.uncutExchange(oldest - 1, choice);
      if (!essential && (room -= tokensOf(sources)) < 0) break;

      kept.push(sources);
      const mayBeBack = oldest <= this.oldestSent || this.anySwitchedOff;
      if (mayBeBack) for (const source of sources) this.drops.restore(source);
    }

    for (const [index, sources] of essentials) if (index < oldest) kept.push(sources);
    this.reportTrimmed(oldest, choice.off);

    const history: Source[] = [];
    for (const sources of kept.reverse()) for (const source of sources) history.push(source);
    return history;
  }

  private fitEssentials(room: number, choice: Choice): Map<number, Exchange> {
    const indexes = this.conversation.essentials();
    const whole = indexes.map((index) => this.uncutExchange(index, choice));
    const cut = [...cutToFit(whole.flat(), room)];

    return new Map(indexes.map((index, at) => [index, cut.splice(0, whole[at]?.length)]));
  }

  private reportTrimmed(oldest: number, off: Set<string>): void {
    const trimmed = this.inputSent !== undefined && this.inputSent < oldest ? [this.inputSent] : [];
    for (let index = this.oldestSent; index < oldest; index += 1) trimmed.push(index);

    for (const index of trimmed.filter((each) => each !== this.conversation.latestInputIndex)) {
      for (const source of this.conversation.exchangeAt(index))
        if (!off.has(source.key)) this.drops.drop(source, "over_budget");
    }
    this.oldestSent = oldest;
    this.inputSent = this.conversation.latestInputIndex;
  }

  /** The exchange as it would be sent, given room. */
  private uncutExchange(index: number, { off, sent }: Choice): Exchange {
    const exchange = this.conversation.exchangeAt(index);
    if (off.size === 0 && this.conversation.moved.size === 0) return exchange;

    return this.withoutSwitchedOff(exchange, off).map((source) => {
      const moved = this.conversation.moved.get(source);
      if (!moved) return source;
      if (off.has(moved.key)) return markerFor(source);

      return sent.has(moved.key) ? moved.pointer : source;
    });
  }

  /** A call may not lose its result, so a reply takes its exchange with it and a result leaves a marker. */
  private withoutSwitchedOff(exchange: Exchange, off: Set<string>): Exchange {
    const all = exchange.some((source) => source.kind === "reply" && off.has(source.key));

    return exchange.flatMap((source) => {
      if (!all && !off.has(source.key)) return [source];

      this.drops.drop(source, "switched_off");
      return !all && source.kind === "result" ? [markerFor(source)] : [];
    });
  }
}

function markerFor(result: Source): Source {
  const message = { ...result.message, content: "[This result was left out.]" };
  return createSource({ ...result, key: `${result.key}:marker`, kind: "notice", message });
}
