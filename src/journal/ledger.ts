// A journal with the facts that follow from it: settings, files, budgets and whole requests, each dated by event.
// The engine acts on these facts and the panels show them, so the two cannot disagree.

import type { Message } from "../core/messages";
import type { Scenario, SettingsPatch } from "../core/scenario";
import { settingsOf, type Defaults, type Settings } from "../core/settings";
import { BudgetFold } from "./budgets";
import { latestAt, type Dated } from "./dated";
import type { EventOf, Imported, JournalEvent } from "./events";
import { RequestLog } from "./request-log";
import { startOf } from "./start";
import { TreeFold } from "./trees";

interface Setup extends Dated {
  scenario: Scenario;
  defaults: Defaults;
  settings: Settings;
}

export class Ledger {
  readonly events: JournalEvent[] = [];
  readonly requests = new RequestLog((seq) => this.messageAt(seq));
  readonly trees = new TreeFold();
  readonly budgets = new BudgetFold((seq) => this.settingsAt(seq).limits);
  /** Set in a fork of an import. */
  adoption?: EventOf<"run.adopted">;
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

    if (event.type === "run.started") this.setUp(seq, event);
    if (event.type === "run.adopted") this.adopt(event);
    if (event.type === "settings.changed") this.changeSetup(seq, event.patch);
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

  defaultsAt(seq: number): Defaults {
    return this.setupAt(seq).defaults;
  }

  private setupAt(seq: number): Setup {
    return latestAt(this.setups, Math.max(0, seq)) as Setup;
  }

  /** A transcript has no tools or limits of its own, so those that it is given count from its start. */
  private adopt(event: EventOf<"run.adopted">): void {
    this.adoption = event;
    this.setups = [];
    this.setUp(0, event);
  }

  private changeSetup(seq: number, patch: SettingsPatch): void {
    const { scenario, defaults } = this.setupAt(seq);
    this.setUp(seq, { scenario: { ...scenario, ...patch }, defaults });
  }

  private setUp(seq: number, { scenario, defaults }: Pick<Setup, "scenario" | "defaults">): void {
    this.setups.push({ seq, scenario, defaults, settings: settingsOf(scenario, defaults) });
  }
}
