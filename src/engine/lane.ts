// One lane's place in the journal: it recalls the effects that are there, and records those that are not.

import { hasScript } from "../core/agent-tools";
import type { WorkspaceState } from "../core/context";
import type { Tree } from "../core/files";
import type { ModelCall } from "../core/model";
import type { ModelRequest } from "../core/request";
import type { Settings } from "../core/settings";
import type { Stop } from "../core/stop";
import { tellingTestRun, type Tool, type ToolResult } from "../core/tool";
import type { Budget } from "../journal/budgets";
import type { Effect, EventOf, JournalEvent, Sequel } from "../journal/events";
import type { AgentScope } from "./agent-scope";
import { divergence, type Difference } from "./divergence";
import type { Runtime } from "./runtime";
import { Tally } from "./tally";

export class Lane {
  /** Those of the turn in progress. */
  tools: readonly Tool[] = [];
  /** Paths that the model has read or written. */
  viewed = new Set<string>();
  lastTest: WorkspaceState["lastTest"];
  /** Set in a sub-agent's lane, and in the lanes of its waves. */
  scope?: AgentScope;

  /** The work of the lanes that were declared before it, in its own wave and in those around that. */
  earlier: readonly Promise<unknown>[] = [];

  /** The running time at the latest event of its own that the lane has met. */
  time = 0;
  /** The latest reply that it has met of a person who plays the model. */
  latestPlayed = 0;

  private readonly ownTally = new Tally();
  private ordinal = 0;
  /** The latest event that the lane has met. It knows the run as it stood then, so a replay knows no more. */
  private position = 0;

  constructor(
    readonly runtime: Runtime,
    readonly name: string,
    private readonly parent?: Lane,
    /** Every lane that the run's waves and sub-agents have started, by name. */
    private readonly lanes = new Map<string, Lane>(),
    /** Those of the sub-agents that have scripts, by the agent and its own name for a lane. */
    private readonly scriptTallies = new Map<string, Tally>(),
  ) {}

  get settings(): Settings {
    const settings = this.runtime.journal.settingsAt(this.position);
    return this.scope?.settingsWithin(settings) ?? settings;
  }

  /** The script of the sub-agent that works here, if it has one. */
  get script(): ModelCall["script"] {
    const { scope } = this;
    if (!scope || !hasScript(scope.agent)) return undefined;

    return { name: scope.name, agent: scope.agent, lane: scope.ownNameOf(this.name) };
  }

  /** A sub-agent's script is read in order by all of its calls, whichever lane made them. */
  get tally(): Tally {
    const { script, scriptTallies } = this;
    if (!script) return this.ownTally;

    const key = `${script.name}/${script.lane}`;
    const tally = scriptTallies.get(key) ?? new Tally();
    scriptTallies.set(key, tally);

    return tally;
  }

  get tree(): Tree {
    return this.runtime.journal.trees.at(this.position, this.name);
  }

  get budget(): Budget {
    return this.runtime.journal.budgets.at(this.position, this.name);
  }

  /** The effect that the lane would recall next. There is none once it is doing new work. */
  get upcoming(): JournalEvent | undefined {
    return this.runtime.journal.effect(this.name, this.ordinal);
  }

  /** Starts after the effects that another agent made, which no loop has to make again. */
  skipTo(ordinal: number): void {
    for (; this.ordinal < ordinal; this.ordinal += 1) {
      const event = this.upcoming;
      if (!event) return;
      if (event.type === "model.requested") this.tally.add(event.request.purpose);
    }
  }

  /** Whether the event stands as it was recorded, even where the loop would now have made it otherwise. */
  trusts(event: JournalEvent): boolean {
    const { isStrict, journal } = this.runtime;
    return !isStrict || journal.importedAt(event.seq) !== undefined;
  }

  /** If a trusted past has no effect of this type here, the one that it has instead. */
  insteadOf(type: Effect["type"]): JournalEvent | undefined {
    const next = this.nextEffect([type]);
    return next && next.type !== type && this.trusts(next) ? next : undefined;
  }

  /** Notes are looked past. A withheld call could have had any purpose. */
  pastAsksFor(purpose: string): boolean | undefined {
    for (let { ordinal } = this; ; ordinal += 1) {
      const event = this.runtime.journal.effect(this.name, ordinal);
      if (!event || !this.trusts(event) || event.type === "model.withheld") return undefined;
      if (event.type !== "note") return event.type === "model.requested" && event.request.purpose === purpose;
    }
  }

  /** The lane's next effect, if the journal has it. It has to be of one of these types. */
  recall<Type extends Effect["type"]>(...types: Type[]): EventOf<Type> | undefined {
    const event = this.nextEffect(types);
    if (!event) return void this.catchUp();
    if (!types.includes(event.type as Type)) {
      this.diverge(event, { what: "what the loop did", recorded: event.type, now: types.join(" or ") });
    }

    return this.pass(event) as EventOf<Type>;
  }

  record<Body extends Effect>(body: Body): EventOf<Body["type"]> {
    return this.pass(this.runtime.journal.writeEffect(this.name, body));
  }

  recordRequest(request: ModelRequest): EventOf<"model.requested"> {
    return this.pass(this.runtime.journal.writeRequest(this.name, request));
  }

  /** Records how a loop stopped, or recalls it. */
  recordStop(type: "run.stopped" | "agent.stopped", stop: Stop): EventOf<typeof type> {
    const event = this.recall(type) ?? this.record({ type, stop });
    const isSame = event.stop.reason === stop.reason && event.stop.answer === stop.answer;
    const what = type === "run.stopped" ? "how the run stopped" : "how a sub-agent stopped";
    if (!isSame && !this.trusts(event)) this.diverge(event, { what, recorded: event.stop, now: stop });

    return event;
  }

  recallSequel<Type extends Sequel["type"]>(of: number, type: Type): EventOf<Type> | undefined {
    const event = this.runtime.journal.sequel(of, type);
    return event && this.meet(event);
  }

  recordSequel<Body extends Sequel>(of: number, body: Body): EventOf<Body["type"]> {
    return this.meet(this.runtime.journal.writeSequel(of, body));
  }

  /** For a lane that has nothing left to recall: it meets all that the user has done since its last event. */
  catchUp(): void {
    this.position = this.runtime.journal.last;
  }

  /** Waits at the pause gate, where the user may change settings and files. */
  async waitAtGate(): Promise<void> {
    await this.runtime.gate.pass();
    this.catchUp();
  }

  /** Lanes use what they share in declared order, each once those before it have ended, so timing changes nothing. */
  async waitForEarlierLanes(): Promise<void> {
    await Promise.all(this.earlier);
  }

  /** Does a tool's work on the latest files. No edit lands until the work has been recorded. */
  withFiles<Value>(work: () => Promise<Value>): Promise<Value> {
    const { gate, fileLock } = this.runtime;

    return gate.work(
      fileLock.forTool(() => {
        this.catchUp();
        return work();
      }),
    );
  }

  learnFrom({ details, message }: ToolResult): void {
    if (details?.kind === "file") this.viewed.add(details.path);

    const tested = tellingTestRun(details);
    if (tested) this.lastTest = { tree: tested.tree, report: tested.report, callId: message.callId };
  }

  /** A name that comes back in a later wave or call goes on with the same lane, so that no key is used twice. */
  branch(name: string, position = this.position): Lane {
    const { lanes } = this;
    const lane = lanes.get(name) ?? new Lane(this.runtime, name, this, lanes, this.scriptTallies);
    if (lane.parent !== this) throw new TypeError(`Two lanes are named "${name}".`);

    lanes.set(name, lane);
    lane.position = position;
    lane.viewed = new Set(this.viewed);
    lane.lastTest = this.lastTest;

    return lane;
  }

  diverge(event: JournalEvent, difference: Difference): never {
    const error = divergence(event, difference);
    this.runtime.fail(error);
    throw error;
  }

  /** No loop reads a note, so trusted ones that the loop would not now make are stepped over. */
  private nextEffect(wanted: Effect["type"][]): JournalEvent | undefined {
    for (;;) {
      const event = this.upcoming;
      if (event?.type !== "note" || wanted.includes("note") || !this.trusts(event)) return event;

      this.pass(event);
    }
  }

  private pass<Event extends JournalEvent>(effect: Event): Event {
    this.ordinal += 1;
    return this.meet(effect);
  }

  private meet<Event extends JournalEvent>(event: Event): Event {
    this.position = Math.max(this.position, event.seq);
    this.time = Math.max(this.time, event.at);
    if (event.type === "model.replied" && event.origin === "human")
      this.latestPlayed = Math.max(this.latestPlayed, event.seq);
    return event;
  }
}
