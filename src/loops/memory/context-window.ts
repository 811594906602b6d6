// Chooses how much of a conversation fits the next request.

import type { ToolSpec } from "../../core/messages";
import { tokensOf, type ModelRequest, type Source } from "../../core/request";
import type { Settings } from "../../core/settings";
import { estimateTools } from "../../core/tokens";
import type { Conversation, Exchange } from "./conversation";
import { Coverage } from "./coverage";
import { cutSource, cutToFit } from "./cutting";
import { DropLog } from "./drop-log";
import type { Stretch } from "./settled";
import { isWhollyOff, markerFor, withoutSwitchedOff } from "./switched-off";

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

/** The history as a request would hold it if nothing were trimmed. */
export interface Measured {
  /** For the summary and the exchanges. */
  room: number;
  /** Absent too when it is switched off. */
  summary?: Source;
  uncut: (index: number) => Exchange;
}

/** The keys that the user has switched off, and those of the extras that are sent. */
interface Choice {
  off: Set<string>;
  sent: Set<string>;
}

interface Allotment {
  summary?: Source;
  chosen: Source[];
  room: number;
  choice: Choice;
}

export class ContextWindow {
  private readonly drops = new DropLog();
  /** The exchanges that the previous request sent: all from this one on, and perhaps an older message of the user's. */
  private oldest = 0;
  private inputSent?: number;
  private anySwitchedOff = false;
  private coverage = new Coverage();

  constructor(private readonly conversation: Conversation) {}

  get oldestSent(): number {
    return this.oldest;
  }

  /** `held` is room that the essentials must leave for older exchanges. */
  fit(frame: Frame, held = 0): Fitted {
    const { settings, tools, pinned, question } = frame;
    const { summary, chosen, room, choice } = this.allot(frame);
    const history = this.chooseHistory(room, held, choice);

    const sources = joined([pinned, summary ? [summary] : [], ...history, chosen, question ? [question] : []]);
    return { sources, tools, dropped: this.drops.takeUnreported(), budget: settings.limits.contextTokens };
  }

  measure(frame: Frame): Measured {
    const { summary, room, choice } = this.allot(frame);
    return { room: room + (summary?.tokens ?? 0), summary, uncut: (index) => this.uncutExchange(index, choice) };
  }

  /** From now on the summary is sent instead of the exchanges before `end`, of which it tells of those in `read`. */
  replace(read: number[], end: number, summary: Source, { sourcesOff }: Settings): void {
    const { conversation, coverage } = this;
    const sources = read.flatMap((index) => conversation.exchangeAt(index));
    const extraKeys = sources.flatMap((source) => conversation.moved.get(source)?.key ?? []);
    const earlier = coverage.summary;

    coverage.extend(summary, end, [...sources.map(({ key }) => key), ...extraKeys], sourcesOff);
    if (earlier && coverage.holds(earlier)) this.drops.drop(earlier, "summarised");
    for (const index of read) this.reportLeftOut(index, new Set(sourcesOff));
  }

  /** Gives up a summary that is at odds with the user's switches, and says whether it did. */
  forgetOutdatedSummary({ sourcesOff }: Settings): boolean {
    if (!this.coverage.isOutdatedBy(sourcesOff)) return false;

    this.coverage = new Coverage();
    this.oldest = 0;
    return true;
  }

  /** Gives room to all that comes before the exchanges. `room` is what is left for them. */
  private allot({ settings, tools, pinned, extras = [], question }: Frame): Allotment {
    const off = new Set(settings.sourcesOff);
    this.anySwitchedOff ||= off.size > 0;

    const unpinned = settings.limits.contextTokens - estimateTools(tools) - tokensOf(pinned) - (question?.tokens ?? 0);
    const summary = this.chooseSummary(unpinned, off);
    const room = unpinned - (summary?.tokens ?? 0);
    const chosen = extras.length > 0 ? this.chooseExtras(extras, room - this.reserve(room), off) : [];
    const sent = new Set(chosen.map(({ key }) => key));

    return { summary, chosen, room: room - tokensOf(chosen), choice: { off, sent } };
  }

  /** It was written to fit, so it is cut only if the room has shrunk since. */
  private chooseSummary(room: number, off: Set<string>): Source | undefined {
    const { summary } = this.coverage;
    if (!summary) return undefined;
    if (off.has(summary.key)) return void this.drops.drop(summary, "switched_off");

    this.drops.restore(summary);
    return cutSource(summary, room / 2);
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
  private chooseHistory(room: number, held: number, choice: Choice): Exchange[] {
    const essentials = this.fitEssentials(room - held, choice);
    for (const sources of essentials.values()) room -= tokensOf(sources);

    const kept: Exchange[] = [];
    let oldest = this.conversation.length;

    while (oldest > this.coverage.end) {
      const stretch = this.sentAgainBefore(oldest, room);
      if (stretch) {
        kept.push(stretch.sources);
        room -= stretch.tokens;
        oldest = stretch.start;
        continue;
      }

      const essential = essentials.get(oldest - 1);
      const sources = essential ?? this.uncutExchange(oldest - 1, choice);
      if (!essential && (room -= tokensOf(sources)) < 0) break;

      kept.push(sources);
      const mayBeBack = oldest <= this.oldest || this.anySwitchedOff;
      if (mayBeBack) for (const source of sources) this.drops.restore(source);
      oldest -= 1;
    }

    for (const [index, sources] of essentials) if (index < oldest) kept.push(sources);
    this.reportTrimmed(oldest, choice.off);

    return kept.reverse();
  }

  /** Exchanges that go just as they went in the previous request, and so need no looking at one by one. */
  private sentAgainBefore(end: number, room: number): Stretch | undefined {
    const { settled, moved, latestInputIndex: input = -1 } = this.conversation;
    if (this.anySwitchedOff || moved.size > 0) return undefined;

    return settled.newestWithin(room, Math.max(this.oldest, this.coverage.end, input < end ? input + 1 : 0), end);
  }

  private fitEssentials(room: number, choice: Choice): Map<number, Exchange> {
    const indexes = this.conversation.essentials();
    const whole = indexes.map((index) => this.uncutExchange(index, choice));
    const cut = cutToFit(joined(whole), room);

    return new Map(indexes.map((index, at) => [index, cut.splice(0, whole[at]?.length)]));
  }

  private reportTrimmed(oldest: number, off: Set<string>): void {
    const trimmed = this.inputSent !== undefined && this.inputSent < oldest ? [this.inputSent] : [];
    for (let index = this.oldest; index < oldest; index += 1) trimmed.push(index);

    for (const index of trimmed) this.reportLeftOut(index, off);
    this.oldest = oldest;
    this.inputSent = this.conversation.latestInputIndex;
  }

  private reportLeftOut(index: number, off: Set<string>): void {
    if (index === this.conversation.latestInputIndex) return;

    const exchange = this.conversation.exchangeAt(index);
    // The results of a reply that was switched off went with it, so no summary tells of them.
    if (exchange.some((source) => this.coverage.holds(source)) && isWhollyOff(exchange, off)) return;

    for (const source of exchange)
      if (!off.has(source.key)) this.drops.drop(source, this.coverage.holds(source) ? "summarised" : "over_budget");
  }

  /** The exchange as it would be sent, given room. */
  private uncutExchange(index: number, { off, sent }: Choice): Exchange {
    const exchange = this.conversation.exchangeAt(index);
    if (off.size === 0 && this.conversation.moved.size === 0) return exchange;

    return withoutSwitchedOff(exchange, off, this.drops).map((source) => {
      const moved = this.conversation.moved.get(source);
      if (!moved) return source;
      if (off.has(moved.key)) return markerFor(source);

      return sent.has(moved.key) ? moved.pointer : source;
    });
  }
}

/** `concat` copies whole lists at once and `flat` does not, but a call can take only so many arguments. */
function joined(lists: readonly Exchange[]): Source[] {
  return lists.length < 10_000 ? ([] as Source[]).concat(...lists) : lists.flat();
}
