// A journal with the facts that follow from it: settings, files, budgets and whole requests, each dated by event.
// The engine acts on these facts and the panels show them, so the two cannot disagree.

import type { Scenario } from "../core/scenario";
import { settingsOf, type Settings } from "../core/settings";
import { BudgetFold } from "./budgets";
import { latestAt, type Dated } from "./dated";
import type { EventOf, JournalEvent } from "./events";
import { RequestLog } from "./request-log";
import { startOf } from "./start";
import { TreeFold } from "./trees";

interface Setup extends Dated {
  scenario: Scenario;
  settings: Settings;
}

export class Ledger {
  readonly events: JournalEvent[] = [];
  readonly requests = new RequestLog(this.events);
  readonly trees = new TreeFold();
  readonly budgets = new BudgetFold((seq) => this.settingsAt(seq).limits);
  private readonly setups: Setup[] = [];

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

    if (event.type === "run.started") this.setUp(seq, event.scenario);
    if (event.type === "settings.changed") this.setUp(seq, { ...this.scenarioAt(seq), ...event.patch });
    if (event.type === "model.requested") this.requests.add(event);
    this.trees.add(event);
    this.budgets.add(event);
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

  private setUp(seq: number, scenario: Scenario): void {
    this.setups.push({ seq, scenario, settings: settingsOf(scenario) });
  }
}
