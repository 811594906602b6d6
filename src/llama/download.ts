// Downloads a file, going on from what is already there after a dropped connection.

import { ProblemError } from "../core/problem";
import { wait } from "../models/wait";
import { Watchdog } from "../models/watchdog";
import { append, holds, type OpenFile } from "./open-file";
import { problem } from "./problems";

/**
 * A page cannot read another origin's ETag. So these last bytes are fetched again, and with the file's size they show
 * whether it is still the same file.
 */
const OVERLAP = 64 * 1024;

const SILENCE_MS = 30_000;
const PAUSES_MS = [500, 2000, 5000];

export interface Download {
  url: URL;
  file: OpenFile;
  signal: AbortSignal;
  /** Of the whole file, as the server last gave it. */
  size(): number | undefined;
  /** Called before anything is written. Either of these may throw, to refuse the file. */
  onSize(size: number | undefined): Promise<void>;
  onProgress(): void;
}

/** Tries again after each of the pauses, and then gives up. An attempt that brings new bytes starts the pauses afresh. */
export async function download(job: Download, pausesMs = PAUSES_MS): Promise<void> {
  const { file, signal } = job;
  const { origin } = job.url;
  let most = file.getSize();

  for (let failures = 0; !(await attempt(job)); failures += 1) {
    if (file.getSize() > most) failures = 0;
    most = Math.max(most, file.getSize());
    if (most === 0) throw new ProblemError(problem("model_download_unreached", { origin }));

    const pause = pausesMs[failures];
    if (pause === undefined) throw new ProblemError(problem("model_download_dropped", { origin }));
    await wait(pause, signal);
  }
}

/** Resolves to whether the file is now whole. */
async function attempt(job: Download): Promise<boolean> {
  const watchdog = new Watchdog(SILENCE_MS);
  const ending = new AbortController();

  try {
    return await fetchRest(job, AbortSignal.any([job.signal, watchdog.signal, ending.signal]), watchdog);
  } catch (error) {
    job.signal.throwIfAborted();
    // This is how fetch reports every failure of the network.
    if (error instanceof TypeError || watchdog.signal.aborted) return false;
    throw error;
  } finally {
    watchdog.stop();
    ending.abort();
  }
}

async function fetchRest(job: Download, signal: AbortSignal, watchdog: Watchdog): Promise<boolean> {
  const { url, file } = job;
  const from = Math.max(0, file.getSize() - OVERLAP);

  // A range also turns compression off, so lengths are the file's own. Hugging Face refuses some referrers.
  const headers = { Range: `bytes=${from}-` };
  const response = await fetch(url, { headers, signal, referrerPolicy: "no-referrer", cache: "no-store" });
  const { status } = response;

  if (status === 416 && from > 0) return startAgain(file);
  if (!response.ok) throw new ProblemError(problem("model_download_refused", { origin: url.origin, status }));

  // A server that knows no ranges sends the whole file.
  const start = status === 206 ? from : 0;
  const size = sizeOf(response, start);
  if (file.getSize() > 0 && size !== job.size()) return startAgain(file);

  await job.onSize(size);
  const isSameFile = await receive(response, start, job, watchdog);
  return isSameFile ? size === undefined || size === file.getSize() : startAgain(file);
}

/** Another origin's Content-Range can be read only if it says so. */
function sizeOf({ headers }: Response, start: number): number | undefined {
  const total = /\/(\d+)$/.exec(headers.get("Content-Range") ?? "")?.[1];
  const length = headers.get("Content-Length");

  if (total) return Number(total);
  return length ? start + Number(length) : undefined;
}

/** Resolves to false as soon as what comes differs from what is stored. */
async function receive({ body }: Response, start: number, job: Download, watchdog: Watchdog): Promise<boolean> {
  const { file } = job;
  let at = start;

  for await (const chunk of body ?? []) {
    watchdog.feed();

    const again = chunk.subarray(0, file.getSize() - at);
    if (!holds(file, again, at)) return false;

    append(file, chunk.subarray(again.length));
    at += chunk.length;
    job.onProgress();
  }

  return true;
}

function startAgain(file: OpenFile): false {
  file.truncate(0);
  return false;
}
