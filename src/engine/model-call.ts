// One model call: budgeted, journalled, and answered from the journal if it has been made before.

import type { ModelOutcome } from "../core/context";
import type { JsonObject } from "../core/json";
import type { AssistantMessage } from "../core/messages";
import type { ModelCall, RuleUse } from "../core/model";
import { problemOf, type Problem } from "../core/problem";
import { mayAnswer } from "../core/purpose";
import type { ModelRequest } from "../core/request";
import type { Stop } from "../core/stop";
import type { EventOf } from "../journal/events";
import { requestDifference } from "./divergence";
import type { Lane } from "./lane";
import { problem } from "./problems";
import { untilCancelled } from "./runtime";
import { Stopwatch } from "./stopwatch";

type Answered = EventOf<"model.replied" | "model.failed">;
type Ending = Answered | EventOf<"model.withheld">;

/** A call that has its event. */
interface Opened {
  event: EventOf<"model.requested" | "model.withheld">;
  request: ModelRequest;
  isRecalled: boolean;
  /** The rule that answers it, once that is known. */
  rule?: RuleUse;
}

export async function callModel(lane: Lane, request: ModelRequest): Promise<ModelOutcome> {
  const call = recallOrOpen(lane, request);
  return conclude(lane, call, await endingOf(lane, call, []));
}

/** The calls are opened and counted in order, so timing cannot change which reply a script gives to which. */
export async function callModels(lane: Lane, requests: readonly ModelRequest[]): Promise<ModelOutcome[]> {
  const calls = requests.map((request) => recallOrOpen(lane, request));
  const endings = await Promise.all(calls.map((call, index) => endingOf(lane, call, calls.slice(0, index))));

  return calls.map((call, index) => conclude(lane, call, endings[index] as Ending));
}

function recallOrOpen(lane: Lane, asked: ModelRequest): Opened {
  const request = lane.scope?.withOwnKeys(asked) ?? asked;
  const recalled = lane.recall("model.requested", "model.withheld");
  if (recalled?.type === "model.requested") checkRecorded(lane, recalled, request);

  return { event: recalled ?? open(lane, request), request, isRecalled: recalled !== undefined };
}

/** `earlier` are the calls that were opened with this one and before it. */
async function endingOf(lane: Lane, call: Opened, earlier: Opened[]): Promise<Ending> {
  const { event } = call;
  if (event.type === "model.withheld") return event;

  const recalled = lane.recallSequel(event.seq, "model.replied") ?? lane.recallSequel(event.seq, "model.failed");
  call.rule = recalled?.rule;

  return recalled ?? ask(lane, call, earlier);
}

function conclude(lane: Lane, { request }: Opened, ending: Ending): ModelOutcome {
  if (ending.type === "model.withheld") return { stop: ending.stop };

  // A cancelled call never got its reply, so a script still owes it.
  const cancelled = ending.type === "model.failed" && ending.stop.reason === "cancelled";
  if (!cancelled) lane.tally.add(request.purpose, ending.rule);

  return outcomeOf(ending, request);
}

/** A trusted request may be worded or trimmed in any way, but its reply is of no use to a call for something else. */
function checkRecorded(lane: Lane, event: EventOf<"model.requested">, request: ModelRequest): void {
  if (lane.trusts(event) && event.request.purpose === request.purpose) return;

  const difference = requestDifference(lane.runtime.journal.requests.at(event.seq), request);
  if (difference) lane.diverge(event, difference);
}

function open(lane: Lane, request: ModelRequest): EventOf<"model.requested" | "model.withheld"> {
  if (lane.runtime.signal.aborted) return lane.record({ type: "model.withheld", stop: { reason: "cancelled" } });

  if (request.role === "turn" && lane.budget.left.steps === 0) {
    return lane.record({ type: "model.withheld", stop: { reason: "max_steps", problem: outOfSteps(lane) } });
  }

  return lane.recordRequest(request);
}

function outOfSteps({ budget: { share }, settings }: Lane): Problem {
  const limit = settings.limits.maxSteps;
  return share ? problem("lane_max_steps", { share: share.steps, limit }) : problem("max_steps", { limit });
}

/** Where a call stands among those of its purpose, which is how a script finds its reply. */
function placeOf(lane: Lane, opened: Opened, earlier: Opened[]): Pick<ModelCall, "index" | "rules"> {
  const { purpose } = opened.request;
  const alike = earlier.filter(({ request }) => request.purpose === purpose);
  const { count, latest } = lane.tally.ruleRecord(purpose);

  return {
    index: lane.tally.countOf(purpose) + alike.length,
    rules: {
      // Asked when the script answers, by which time it has answered the earlier calls.
      used: () => ({
        count: count + alike.filter(({ rule }) => rule).length,
        latest: alike.length > 0 ? alike.at(-1)?.rule : latest,
      }),
      tools: lane.tools.map(({ name }) => name),
      onUse: (used) => void (opened.rule = used),
    },
  };
}

async function ask(lane: Lane, opened: Opened, earlier: Opened[]): Promise<Answered> {
  await lane.waitAtGate();

  const { ports, gate, journal, signal } = lane.runtime;
  const of = opened.event.seq;
  const request = opened.isRecalled ? journal.requests.at(of) : opened.request;
  const watch = new Stopwatch();
  let partial: AssistantMessage | undefined;
  let firstTokenMs: number | undefined;
  let wire: JsonObject | undefined;

  const call: ModelCall = {
    lane: lane.name,
    seq: of,
    ...placeOf(lane, opened, earlier),
    script: lane.script,
    retried: journal.sequelCount(of, "model.retried"),
    signal,
    onDraft(draft) {
      partial = draft;
      firstTokenMs ??= watch.read();
      lane.runtime.live({ of, draft });
    },
    onRetry(retry) {
      partial = firstTokenMs = undefined;
      if (!signal.aborted) lane.recordSequel(of, { type: "model.retried", ...retry });
    },
    onWire: (sent) => void (wire = sent),
  };

  try {
    signal.throwIfAborted();
    const reply = await gate.work(untilCancelled(ports.model.complete(request, call), signal));
    return lane.recordSequel(of, {
      type: "model.replied",
      ...reply,
      ms: watch.read(),
      firstTokenMs,
      wire,
      rule: opened.rule,
    });
  } catch (error) {
    const stop = signal.aborted ? { reason: "cancelled" as const } : stopFor(error, lane);
    return lane.recordSequel(of, { type: "model.failed", stop, ms: watch.read(), partial, wire, rule: opened.rule });
  }
}

function stopFor(error: unknown, { runtime: { journal } }: Lane): Stop {
  const cause = problemOf(error);
  if (!["script_exhausted", "rules_unmet"].includes(cause.code)) return { reason: "model_error", problem: cause };

  // The script of an import's fork is the transcript, and it is no failure that one ends.
  return journal.adoption ? { reason: "transcript_ended" } : { reason: "script_exhausted", problem: cause };
}

function outcomeOf(ending: Answered, request: ModelRequest): ModelOutcome {
  if (ending.type === "model.failed") return { stop: ending.stop };

  // The planner gets to try again, and a run can go on without a reflection.
  const { message, truncated } = ending;
  if (mayAnswer(request) && message.calls.length === 0 && !message.content.trim()) {
    return { stop: { reason: "invalid_model_output", problem: problem("empty_reply") } };
  }

  return { message, truncated };
}
