// What a gateway and a page that watches it tell each other.

import type { AssistantMessage } from "./messages";
import type { Problem } from "./problem";

/** The format of a run that an outside agent made through a gateway. */
export const OUTSIDE_AGENT = "outside-agent";

/** A gateway keeps all that is its own under this path, and the rest is the model's API. */
export const OWN_PATH = "/loopglass/";
export const WATCH_PATH = `${OWN_PATH}watch`;
export const STEER_PATH = `${OWN_PATH}steer`;

export interface GatewayLink {
  origin: string;
  secret: string;
}

/** A reply, or an error, that the agent has not been sent yet. */
export interface Held {
  /** The number of its request, among the agent's. */
  number: number;
  /** That of the first attempt, if the agent has had to try again. */
  firstNumber: number;
  /** The event that holds its request. */
  seq: number;
  message?: AssistantMessage;
  problem?: Problem;
}

export interface HoldWhen {
  model?: boolean;
  tools?: string[];
  error?: boolean;
}

export type Steering =
  | { kind: "pause" | "resume" }
  | { kind: "breakpoints"; when: HoldWhen }
  /** With no message, what is held is sent as it is. */
  | { kind: "send"; number: number; message?: AssistantMessage };

export interface Watched<Event> {
  /** Those since the last update. If the first is number 0, they take the place of all before. */
  events: Event[];
  /** The replies that are streaming, by the event that holds each one's request. */
  drafts: { of: number; draft: AssistantMessage }[];
  held: Held[];
  /** The next reply will be held. */
  isPaused: boolean;
  /** This is the last update. */
  isOver: boolean;
}
