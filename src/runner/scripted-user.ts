// Plays the user's part from a scenario. What has been said is read from the journal, so it resumes anywhere.

import { laneWithin, MAIN_LANE } from "../core/lanes";
import type { Scenario, UserEntry } from "../core/scenario";
import { fillAll } from "../core/variables";
import type { Run } from "../engine/run";
import type { EventOf, JournalEvent } from "../journal/events";
import { nextSpeaker } from "../views/user-turns";

type Wait = EventOf<"approval.asked" | "question.asked">;

export function playUser(run: Run, { user: written = [], vars }: Scenario): void {
  if (written.length === 0) return;

  // A change keeps its braces, since the settings fill their own.
  const entries = written.map(({ change, ...said }) => ({ ...fillAll(said, vars), change }));
  const user = new ScriptedUser(run, entries);
  for (const event of run.events) user.hear(event);

  run.subscribe((event) => {
    user.hear(event);
    // Only once it has caught up, or it would not yet know what it has just said.
    if (event.seq === run.events.length - 1) user.act();
  });
  run.beforeTurn = (lane) => user.changeSettings(lane);
  user.act();
}

class ScriptedUser {
  private readonly said = new Set<number | undefined>();
  private readonly answered = new Map<string, number>();
  private readonly waits = new Map<number, Wait>();
  /** How many turns each lane has started. */
  private readonly started = new Map<string, number>();
  /** By a sub-agent's lane, that of its caller. */
  private readonly callers = new Map<string, string>();
  private turns = 0;
  private state: "running" | "stopped" | "cancelled" = "running";

  constructor(
    private readonly run: Run,
    private readonly entries: readonly UserEntry[],
  ) {}

  hear(event: JournalEvent): void {
    if (event.type === "model.requested" && event.request.role === "turn") this.turns += 1;
    if (event.type === "turn.started") this.started.set(event.lane, (this.started.get(event.lane) ?? 0) + 1);
    if (event.type === "approval.asked" || event.type === "question.asked") this.waits.set(event.of, event);
    if (event.type === "tool.finished") this.waits.delete(event.of);
    if (event.type === "agent.started") this.callers.set(laneWithin(event.lane, event.name), event.lane);
    if (event.type === "run.adopted") for (let entry = 0; entry < event.said; entry += 1) this.said.add(entry);
    if (event.type === "settings.changed") this.said.add(event.entry);
    if (event.type === "cancel.requested") this.state = "cancelled";
    if (event.type === "run.stopped" && this.state === "running") this.state = "stopped";

    if (event.type === "input.queued") {
      this.said.add(event.entry);
      this.state = "running";
    }

    if (event.type === "approval.answered" || event.type === "question.answered") {
      const key = this.keyOf(this.waits.get(event.of) as Wait);
      this.answered.set(key, (this.answered.get(key) ?? 0) + 1);
      this.waits.delete(event.of);
    }
  }

  /** Does one thing at most. Its own event brings it back for the next. */
  act(): void {
    if (this.state === "cancelled") return;

    const index =
      this.state === "stopped"
        ? nextSpeaker(this.entries, this.run.events)
        : this.entries.findIndex((entry, at) => !this.said.has(at) && this.isDue(entry));
    const { steer, followUp, continue: sequel } = this.entries[index] ?? {};
    const text = steer ?? followUp ?? sequel;
    if (text !== undefined) return this.run.say(steer !== undefined ? "steer" : "followUp", text, index);

    for (const wait of this.waits.values()) if (this.answer(wait)) return;
  }

  /** Makes the changes that are due before this lane's next turn. */
  changeSettings(starting: string): void {
    for (const [index, { change, turn = 0, lane = MAIN_LANE }] of this.entries.entries()) {
      const isDue = lane === starting && turn <= (this.started.get(lane) ?? 0);
      if (change && isDue && !this.said.has(index)) this.run.changeSettings(change, index);
    }
  }

  private isDue({ steer, followUp, turn = 0 }: UserEntry): boolean {
    return (steer ?? followUp) !== undefined && turn <= this.turns;
  }

  private answer(wait: Wait): boolean {
    const entry = this.entriesFor(wait.type, this.answeringLane(wait))[this.answered.get(this.keyOf(wait)) ?? 0];
    if (!entry) return false;

    if (wait.type === "approval.asked") this.run.approve(wait.of, entry.approve ?? false, entry.deny || undefined);
    else this.run.answer(wait.of, entry.answer ?? "");
    return true;
  }

  private entriesFor(type: Wait["type"], wanted: string): UserEntry[] {
    return this.entries.filter(
      ({ lane = MAIN_LANE, approve, deny, answer }) =>
        lane === wanted && (type === "approval.asked" ? (approve ?? deny) : answer) !== undefined,
    );
  }

  /** A sub-agent with no entries of its own takes its turn at its caller's. */
  private answeringLane({ type, lane }: Pick<Wait, "type" | "lane">): string {
    const caller = this.callers.get(lane);
    const hasOwn = caller === undefined || this.entriesFor(type, lane).length > 0;

    return hasOwn ? lane : this.answeringLane({ type, lane: caller });
  }

  private keyOf(wait: Wait): string {
    return `${wait.type}:${this.answeringLane(wait)}`;
  }
}
