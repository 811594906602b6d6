// What the page and its Worker tell each other about runs.

import type { FileChange } from "../core/files";
import type { ForkChange } from "../core/fork";
import type { Problem } from "../core/problem";
import type { StopReason } from "../core/stop";
import type { GatewayLink, Held } from "../core/watching";
import type { Breakpoints } from "../journal/breakpoints";
import type { LiveUpdate } from "../journal/events";
import type { KindName, ModelChoice } from "../models/kinds";
import type { Standing } from "../views/standing";

export interface RunInfo {
  id: string;
  title: string;
  /** When it was made, or brought here. */
  date: string;
  /** Its loop's name, or "imported". */
  loop: string;
  task: string;
  steps: number;
  /** The name of the model that gave the latest reply, or else where that came from. */
  model?: string;
  /** The kind of model that this browser last called for it, whether or not that replied. */
  modelKind?: KindName;
  /** The servers that were chosen for it at that time. */
  servers?: Servers;
  /** Absent while it is unfinished. */
  stopReason?: StopReason;
  /** The code of the worst warning about how it stopped. */
  warning?: string;
  /** How it stands with its checks, if it has any. */
  standing?: Standing;
  /** How its final answer begins. */
  answer?: string;
  parent?: { id: string; seq: number; turn?: number; change?: { kind: ForkChange["kind"]; subject: string } };
  /** The scenario in Setup that it was started from. */
  scenarioId?: string;
  /** The packages that its scenario names, which are kept for as long as it is. */
  packagesId?: string;
  /** An experiment's runs are kept with it, and not listed. */
  experimentId?: string;
  /** Where the outside agent that is making it can be watched. */
  gateway?: GatewayLink;
  /** This browser stopped hearing that agent before it had ended. */
  isCutShort?: boolean;
  /** Storage has refused it, so it lasts only as long as this tab. */
  isUnsaved?: boolean;
}

/** "watching" is a run that another tab holds. */
export type SessionState = "running" | "paused" | "waiting" | "stopped" | "broken" | "watching";

/** The model that a name stands for. One that stands for nothing fails, so that no other answers in its place. */
export type NamedChoice = ModelChoice | { kind: "missing"; name: string };

/** Who answers in each part of a run. The run's own model takes a part for which nobody is chosen. */
export interface Cast {
  model: ModelChoice;
  /** It also plays a simulated user. */
  judge?: NamedChoice;
  planner?: NamedChoice;
}

/** For each part that a server answers, its model and origin in words. */
export type Servers = Partial<Record<keyof Cast, string>>;

export interface Controls extends Cast {
  servers: Servers;
  speed: number;
  breakpoints: Breakpoints;
}

export interface SessionStatus {
  info: RunInfo;
  live: LiveUpdate[];
  state: SessionState;
  /** The requests that wait for the user to play the model. */
  asks: number[];
  /** Present while an outside agent is making the run. While it is paused, every reply is held. */
  agent?: { held: Held[]; isPaused: boolean };
  problem?: Problem;
  /** Why the run is not being saved. */
  unsaved?: Problem;
  /** Another tab has deleted it. */
  isDeleted: boolean;
}

export interface SessionUpdate extends SessionStatus {
  /** The events since the last update, as JSON, which crosses a port faster than objects. An opened run starts from 0. */
  json: string;
  /** A long run is being opened, and more of it follows at once. */
  isPartial: boolean;
  /** In the first update alone: the changes that turn the run's first files back into those that were imported. */
  reverts?: FileChange[];
}

export interface RunListener {
  /** Resolves once the page has taken the update in. */
  onUpdate(update: SessionUpdate): Promise<void>;
  /** Whether the Worker has any run that storage has refused. */
  onUnsavedRuns(hasAny: boolean): void;
}
