// Talks to the gateway of an outside agent: hears what it does, and passes on what the user decides.

import { EventSourceParserStream } from "eventsource-parser/stream";
import { ProblemError } from "../core/problem";
import { STEER_PATH, WATCH_PATH, type GatewayLink, type Steering, type Watched } from "../core/watching";
import { eventSchema, type JournalEvent } from "../journal/events";
import { problem } from "./problems";

const NO_LONGER_HELD = 409;

export type Update = Watched<JournalEvent>;

export interface Feed {
  /** It holds the whole journal so far. */
  first: Update;
  /** Resolves to nothing once the connection has ended. */
  next(): Promise<Update | undefined>;
}

/** Resolves to nothing if no gateway answers to the link. */
export async function openFeed(link: GatewayLink, signal: AbortSignal): Promise<Feed | undefined> {
  const response = await ask(link, WATCH_PATH, { signal });
  if (!response?.ok || !response.body) return undefined;

  const reader = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  const next = (): Promise<Update | undefined> =>
    reader
      .read()
      .then(({ value }) => value && updateIn(value.data))
      .catch(() => undefined);

  const first = await next();
  return first?.events[0]?.type === "run.started" ? { first, next } : undefined;
}

export async function steer(link: GatewayLink, steering: Steering): Promise<void> {
  const response = await ask(link, STEER_PATH, { method: "POST", body: JSON.stringify(steering) });
  if (!response?.ok)
    throw new ProblemError(problem(response?.status === NO_LONGER_HELD ? "reply_not_held" : "agent_gone"));
}

function ask({ origin, secret }: GatewayLink, path: string, init: RequestInit): Promise<Response | undefined> {
  return fetch(origin + path, { ...init, headers: { authorization: `Bearer ${secret}` } }).catch(() => undefined);
}

/** What is kept here must open later, so it is checked as a file's events are. */
function updateIn(text: string): Update {
  const update = JSON.parse(text) as Update;
  for (const event of update.events) eventSchema.parse(event);

  return update;
}
