// Whether another try could help, and how long to wait for it. A live model and a script follow the same policy.

import type { Problem } from "../core/problem";

const RETRIES = 4;
const FIRST_WAIT_MS = 500;

const TRANSIENT = [
  "model_unreachable",
  "model_unreachable_from_page",
  "model_answer_lost",
  "model_busy",
  "model_stream_cut",
  "model_stream_error",
  "model_idle",
];

const ABOUT_CONTENT = ["model_filtered", "model_declined"];

/** Quotas are counted by the minute, so the waits after a 429 must add up to more than one: 5, 10, 20 and 40 seconds. */
const QUOTA_FACTOR = 10;
const LONGEST_WAIT_MS = 120_000;

export function isTransient({ code }: Problem): boolean {
  return TRANSIENT.includes(code);
}

/** A quota, a key and a judgement of the content are the same however a request is written. */
export function mayBeAboutForm(cause: Problem): boolean {
  return !isRateLimit(cause) && cause.params.status !== 401 && !ABOUT_CONTENT.includes(cause.code);
}

/** Inside a stream, only the words say so. */
export function isRateLimit({ params }: Problem): boolean {
  return params.status === 429 || /rate.?limit/i.test(String(params.reason));
}

interface Patience {
  retries?: number;
  firstWaitMs?: number;
  /** The wait that the server asked for. */
  askedMs?: number;
}

/** Nothing, if another try could not help or the tries have run out. `waits` counts those of this call so far. */
export function waitAfter(cause: Problem, waits: number, patience: Patience = {}): number | undefined {
  const { retries = RETRIES, firstWaitMs = FIRST_WAIT_MS, askedMs } = patience;
  if (!isTransient(cause) || waits >= retries) return undefined;

  const usualMs = firstWaitMs * 2 ** waits;
  const guess = isRateLimit(cause) ? Math.max(usualMs * QUOTA_FACTOR, waitNamedIn(cause)) : usualMs;
  return Math.min(LONGEST_WAIT_MS, Math.ceil(askedMs ?? guess));
}

/** As in "Please retry in 37.5s", which a page can read where it cannot see the header. */
function waitNamedIn({ params }: Problem): number {
  const [, seconds = 0] = /(?:retry|again) (?:in|after) (\d+(?:\.\d+)?) ?s/i.exec(String(params.reason)) ?? [];
  return Number(seconds) * 1000;
}
