// A journal with the facts that follow from it: settings, files, budgets and whole requests, each dated by event.
// The engine acts on these facts and the panels show them, so the two cannot disagree.

import type { Message } from "../core/messages";
import type { Scenario } from "../core/scenario";
import { NO_DEFAULTS, settingsOf, type Settings } from "../core/settings";
import { BudgetFold } from "./budgets";
import { latestAt, type Dated } from "./dated";
import type { EventOf, Imported, JournalEvent } from "./events";
import { RequestLog } from "./request-log";
import { startOf } from "./start";
import { TreeFold } from "./trees";

interface Setup extends Dated {
  scenario: Scenario;
  settings: Settings;
}

export class Ledger {
  readonly events: JournalEvent[] = [];
  readonly requests = new RequestLog((seq) => this.messageAt(seq));
  readonly trees = new TreeFold();
  readonly budgets = new BudgetFold((seq) => this.settingsAt(seq).limits);
  /** Set in a fork of an import. */
  adoption?: EventOf<"run.adopted">;
  /** Those that the run was made with. */
  defaults = NO_DEFAULTS;
  private setups: Setup[] = [];

  get start(): EventOf<"run.started"> {
    return startOf(this.events);
  }

  /** The number of the latest event. */
  get last(): number {
    return this.events.length - 1;
  }

  add(event: JournalEvent): void {
    const { seq } = event;
    this.events.push(event);

    if (event.type === "run.started" || event.type === "run.adopted") this.handOver(event);
    if (event.type === "run.adopted") this.adoption = event;
    if (event.type === "settings.changed") this.setUp(seq, { ...this.scenarioAt(seq), ...event.patch });
    if (event.type === "model.requested") this.requests.add(event);
    this.trees.add(event);
    this.budgets.add(event);
  }

  /** Where the event came from, if another agent made it. */
  importedAt(seq: number): Imported | undefined {
    return seq < (this.adoption?.seq ?? Infinity) ? this.start.imported : undefined;
  }

  messageAt(seq: number): Message {
    const holder = this.events[seq];
    if (!holder || !("message" in holder)) throw new RangeError(`Event ${seq} holds no message.`);

    return holder.message;
  }

  scenarioAt(seq: number): Scenario {
    return this.setupAt(seq).scenario;
  }

  /** The same object for as long as nothing has changed. */
  settingsAt(seq: number): Settings {
    return this.setupAt(seq).settings;
  }

  private setupAt(seq: number): Setup {
    return latestAt(this.setups, Math.max(0, seq)) as Setup;
  }

  /** A transcript has no tools or limits of its own, so those that an adoption gives it also count from its start. */
  private handOver({ scenario, defaults }: EventOf<"run.started" | "run.adopted">): void {
    this.defaults = defaults;
    this.setups = [];
    this.setUp(0, scenario);
  }

  private setUp(seq: number, scenario: Scenario): void {
    this.setups.push({ seq, scenario, settings: settingsOf(scenario, this.defaults) });
  }
}
