// Holds a reply back from the agent at a breakpoint, until the person at the page lets it go or writes another.

import type { AssistantMessage } from "../core/messages";
import type { HoldWhen, Steering } from "../core/watching";
import { parseReact } from "../loops/react/parse";
import type { Exchange, Outcome } from "./exchange";
import { callsIn } from "./traffic/react";

interface Hold {
  exchange: Exchange;
  outcome: Outcome;
  release(outcome: Outcome): void;
}

export class Holds {
  readonly held = new Map<number, Hold>();
  private when: HoldWhen = {};

  /** While it is paused, every reply is held. */
  constructor(
    public isPaused: boolean,
    private readonly onChange: (newlyHeld?: Exchange) => void,
  ) {}

  /** A reply that may be held cannot be passed on as it streams. */
  get mayHold(): boolean {
    const { model, tools = [], error } = this.when;
    return Boolean(this.isPaused || model || error || tools.length > 0);
  }

  /** Resolves to what the agent is to get. It is the very outcome that was given, unless that has been edited. */
  async review(exchange: Exchange, outcome: Outcome, hasLeft: AbortSignal): Promise<Outcome> {
    if (hasLeft.aborted || !this.stopsAt(exchange, outcome)) return outcome;

    const reviewed = await new Promise<Outcome>((release) => {
      hasLeft.addEventListener("abort", () => release(outcome));
      this.held.set(exchange.number, { exchange, outcome, release });
      this.onChange(exchange);
    });

    this.held.delete(exchange.number);
    this.onChange();
    return reviewed;
  }

  /** Returns false for a reply that is no longer held. */
  steer(steering: Steering): boolean {
    if (steering.kind === "send") {
      const hold = this.held.get(steering.number);
      hold?.release(steering.message ? rewritten(hold.outcome, steering.message) : hold.outcome);
      return hold !== undefined;
    }

    if (steering.kind === "breakpoints") this.when = steering.when;
    else this.isPaused = steering.kind === "pause";
    if (steering.kind === "resume") for (const { release, outcome } of this.held.values()) release(outcome);

    this.onChange();
    return true;
  }

  private stopsAt({ request }: Exchange, outcome: Outcome): boolean {
    const { model, tools = [], error } = this.when;
    if (this.isPaused || model) return true;
    if (outcome.kind === "failure") return Boolean(error);

    const { content, calls } = outcome.message;
    const made = request.isReact && tools.length > 0 ? callsIn(parseReact(content), "") : calls;
    return made.some(({ name }) => tools.includes(name));
  }
}

/** In the place of an error, the user has played the model. */
function rewritten(outcome: Outcome, { content, calls }: AssistantMessage): Outcome {
  const answer = { kind: "answer", message: { role: "assistant", content, calls }, truncated: false } as const;
  if (outcome.kind === "failure") return { ...answer, origin: "human" };

  return { ...answer, origin: outcome.origin, rule: outcome.rule, edited: true };
}
