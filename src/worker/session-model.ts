// Who answers the open run: whichever model the controls name at each call, or the user.

import type { AssistantMessage } from "../core/messages";
import type { Model, ModelCall, Reply } from "../core/model";
import type { ModelRequest } from "../core/request";
import type { JournalEvent } from "../journal/events";
import { handoverOf } from "../journal/start";
import type { Surroundings } from "../models/kind";
import { createModel } from "../models/kinds";
import { estimateUsage } from "../models/usage";
import type { Controls } from "./exchange";
import { place } from "./place";

export class SessionModel implements Model {
  /** By request. With no message, the request goes to whoever has taken over from the user. */
  private readonly waiting = new Map<number, (message?: AssistantMessage) => void>();
  private latest?: { choice: string; model: Model };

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
    const { model } = this.controls();
    const choice = JSON.stringify(model);
    if (this.latest?.choice !== choice) this.latest = { choice, model: createModel(model, this.surroundings) };

    return this.latest.model;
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
    const { lane, signal } = call;
    const seq = this.events.findLastIndex((event) => event.type === "model.requested" && event.lane === lane);
    const withdraw = (): void => void this.waiting.delete(seq);
    signal.addEventListener("abort", withdraw, { once: true });

    const message = await new Promise<AssistantMessage | undefined>((resolve) => {
      this.waiting.set(seq, resolve);
      this.onAsks();
    });
    withdraw();
    this.onAsks();
    if (!message) return this.complete(request, call);

    return { message, truncated: false, usage: estimateUsage(request, message), origin: "human" };
  }
}
