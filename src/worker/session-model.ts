// Who answers the open run: whichever models the controls name at each call, or the user.

import type { AssistantMessage } from "../core/messages";
import type { Model, ModelCall, Reply } from "../core/model";
import { ProblemError } from "../core/problem";
import type { ModelRequest } from "../core/request";
import type { JournalEvent } from "../journal/events";
import { handoverOf } from "../journal/start";
import type { Surroundings } from "../models/kind";
import { createModel } from "../models/kinds";
import { estimateUsage } from "../models/usage";
import type { Cast, Controls, NamedChoice } from "./exchange";
import { place } from "./place";
import { problem } from "./problems";

export class SessionModel implements Model {
  /** By request. With no message, the request goes to whoever has taken over from the user. */
  private readonly waiting = new Map<number, (message?: AssistantMessage) => void>();
  /** A model learns what its server demands, so it is kept for as long as the choice stays the same. */
  private readonly latest = new Map<keyof Cast, { choice: string; model: Model }>();

  /** The page has no form for playing a judge or a user, so the script stands in where the user plays the model. */
  readonly judge: Model = {
    complete: async (request, call) => {
      const { model, judge = model.kind === "human" ? { kind: "scripted" } : undefined } = this.controls();
      return (judge ? this.modelFor("judge", judge) : this.chosen).complete(request, call);
    },
  };

  readonly planner: Model = {
    complete: async (request, call) => {
      await this.keepPace();
      const { planner } = this.controls();
      return (planner ? this.modelFor("planner", planner) : this.chosen).complete(request, call);
    },
  };

  constructor(
    private readonly events: readonly JournalEvent[],
    private readonly controls: () => Controls,
    private readonly onAsks: () => void,
    /** Awaited before each call. */
    private readonly keepPace: () => Promise<void>,
  ) {}

  /** The requests that wait for the user to play the model. */
  get asks(): number[] {
    return [...this.waiting.keys()];
  }

  get largestBudget(): number | undefined {
    return this.chosen.largestBudget;
  }

  async complete(request: ModelRequest, call: ModelCall): Promise<Reply> {
    await this.keepPace();
    return this.chosen.complete(request, call);
  }

  reply(request: number, message: AssistantMessage): void {
    this.waiting.get(request)?.(message);
  }

  /** Whoever takes over from the user also takes the requests that were waiting. */
  applyControls(): void {
    if (this.controls().model.kind !== "human") for (const handOver of this.waiting.values()) handOver();
  }

  private get chosen(): Model {
    return this.modelFor("model", this.controls().model);
  }

  private modelFor(part: keyof Cast, chosen: NamedChoice): Model {
    if (chosen.kind === "missing") throw new ProblemError(problem("chosen_connection_missing", { name: chosen.name }));

    const choice = JSON.stringify(chosen);
    const latest = this.latest.get(part);
    const model = latest?.choice === choice ? latest.model : createModel(chosen, this.surroundings);

    this.latest.set(part, { choice, model });
    return model;
  }

  private get surroundings(): Surroundings {
    return {
      ...place,
      scenario: handoverOf(this.events).scenario,
      speed: () => this.controls().speed,
      askUser: (request, call) => this.askUser(request, call),
    };
  }

  private async askUser(request: ModelRequest, call: ModelCall): Promise<Reply> {
    const { seq = -1, signal } = call;
    const withdraw = (): void => void this.waiting.delete(seq);
    signal.addEventListener("abort", withdraw, { once: true });

    const message = await new Promise<AssistantMessage | undefined>((resolve) => {
      this.waiting.set(seq, resolve);
      this.onAsks();
    });
    withdraw();
    this.onAsks();
    if (!message) return (request.role === "planner" ? this.planner : this).complete(request, call);

    return { message, truncated: false, usage: estimateUsage(request, message), origin: "human" };
  }
}
