// Answers an agent from a recording, for as long as it asks just what was recorded. The order is free, since an
// agent's side calls and sub-agents take turns in no fixed one.

import type { Problem } from "../../core/problem";
import { refusal, type AgentRequest, type Exchange, type Outcome } from "../exchange";
import { problem } from "../problems";
import type { Answerer } from "./answerer";
import { Comparer, digestOf } from "./aspects";
import type { Recorded, Recording } from "./recording";

interface Tally extends Recorded {
  /** The first is 1. */
  number: number;
  uses: number;
}

export interface ReplayOptions {
  ignore?: readonly RegExp[];
  /** From the first difference on, requests are left to the upstream instead of being refused. */
  goesLive?: boolean;
}

export class ReplayAnswerer implements Answerer {
  readonly isStrict = false;
  private readonly comparer: Comparer;
  private readonly tallies: Tally[];
  private readonly byMessages = new Map<string, Tally[]>();
  private parting?: { number: number; reason: string };

  constructor(
    { recorded }: Recording,
    private readonly options: ReplayOptions = {},
  ) {
    this.comparer = new Comparer(options.ignore ?? []);
    this.tallies = recorded.map((each, index) => ({ ...each, number: index + 1, uses: 0 }));

    for (const tally of this.tallies) {
      const key = digestOf(this.comparer.digestsOf(tally.request()).join());
      this.byMessages.set(key, [...(this.byMessages.get(key) ?? []), tally]);
    }
  }

  answer({ number, request }: Exchange): Outcome | undefined {
    if (this.parting) return undefined;

    const match = this.matchFor(request);
    if (match) {
      match.uses += 1;
      return match.outcome;
    }

    const reason = this.whyNoMatch(request);
    if (!this.options.goesLive) return refusal(reason);

    this.parting = { number, reason };
    return undefined;
  }

  /** Where the upstream took over, and why. */
  get wentLive(): Problem | undefined {
    return this.parting && problem("agent_went_live", this.parting);
  }

  /** Several clients may each play the whole recording, so what counts is that all of it was used alike. */
  shortfalls(): Problem[] {
    const { tallies, wentLive } = this;
    const unused = tallies.filter(({ uses }) => uses === 0);
    const [first] = unused;
    const counts = { used: tallies.length - unused.length, total: tallies.length };
    if (first) return [wentLive ?? problem("agent_left_recording", { ...counts, number: first.number })];

    const fewest = tallies.reduce((least, { uses }) => Math.min(least, uses), Infinity);
    const repeated = tallies.find(({ uses }) => uses > fewest);
    return repeated ? [problem("agent_repeated_request", { number: repeated.number })] : [];
  }

  /** A request that was made twice, as a retry is, gets its outcomes in the order in which they came. */
  private matchFor(request: AgentRequest): Tally | undefined {
    const alike = this.byMessages.get(digestOf(this.comparer.digestsOf(request).join())) ?? [];

    return alike
      .toSorted((a, b) => a.uses - b.uses)
      .find((each) => !this.comparer.differenceInTerms(each.request(), request));
  }

  private whyNoMatch(request: AgentRequest): string {
    const nearest = this.nearestTo(request);
    if (!nearest) return `The recording ends after request ${this.tallies.length}, and this is one more.`;

    const { comparer } = this;
    const recorded = nearest.request();
    const where = comparer.differenceInMessages(recorded, request) ?? comparer.differenceInTerms(recorded, request);
    return `It differs from request ${nearest.number} of the recording in ${where}`;
  }

  /** Of the requests still to come, the earliest with the fewest messages that the two do not share. */
  private nearestTo(request: AgentRequest): Tally | undefined {
    const sent = new Set(this.comparer.digestsOf(request));
    const round = this.tallies[0]?.uses ?? 0;
    const distanceTo = (tally: Tally): number => {
      const recorded = new Set(this.comparer.digestsOf(tally.request()));
      const shared = [...recorded].filter((digest) => sent.has(digest)).length;
      return recorded.size + sent.size - 2 * shared;
    };

    // A second client may differ from its first request on.
    const waiting = this.tallies.filter(({ uses }) => uses < round || uses === 0);
    const isOpening = !request.messages.some(({ role }) => role === "assistant");
    const candidates = waiting.length === 0 && isOpening ? this.tallies : waiting;

    return candidates
      .map((tally) => ({ tally, distance: distanceTo(tally) }))
      .sort((a, b) => a.distance - b.distance)[0]?.tally;
  }
}
