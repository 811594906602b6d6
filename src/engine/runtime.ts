// What the lanes of one run share.

import type { Agent } from "../core/agent";
import type { Tree } from "../core/files";
import type { JsonObject } from "../core/json";
import type { Loop } from "../core/loop";
import type { Model } from "../core/model";
import { ProblemError } from "../core/problem";
import type { CodeRunner } from "../core/sandbox";
import type { Settings } from "../core/settings";
import type { Tool } from "../core/tool";
import type { EventOf, LiveUpdate } from "../journal/events";
import type { Inbox } from "../journal/inbox";
import type { Journal } from "../journal/writer";
import type { FileLock } from "./file-lock";
import type { Gate } from "./gate";
import { problem } from "./problems";

export interface Ports {
  model: Model;
  /** Asked each turn. It should give the same array while nothing has changed. */
  tools(entries: Settings["tools"], tree: Tree): readonly Tool[];
  /** Runs the user's hooks. */
  code: CodeRunner;
  /** What the journal is to keep of the loop that a sub-agent starts with. */
  handover(agent: Agent): Pick<EventOf<"agent.started">, "defaults" | "loopVersion">;
  loop(started: EventOf<"agent.started">): Loop;
}

export interface Runtime {
  ports: Ports;
  journal: Journal;
  gate: Gate;
  fileLock: FileLock;
  inbox: Inbox;
  /** What the run's code tools share, as the journal's latest event left it. */
  state: JsonObject;
  /** A replay holds the loop to all that was recorded. Any other run takes the past as it finds it. */
  isStrict: boolean;
  /** Aborted by a cancel. */
  signal: AbortSignal;
  /** Called when a turn is about to start, and is not being recalled. */
  beforeTurn(lane: string): void;
  live(update: LiveUpdate): void;
  /** Ends the run from outside its loop, where no `catch` can swallow the error. */
  fail(error: Error): void;
}

/** Rejects as soon as the run is cancelled, whether or not the job heeds its signal. */
export function untilCancelled<Value>(job: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(new ProblemError(problem("cancelled")));
    if (signal.aborted) cancel();

    signal.addEventListener("abort", cancel);
    void job.then(resolve, reject).finally(() => signal.removeEventListener("abort", cancel));
  });
}
