// Aligns two runs, turn by turn, and says where they differ.

import type { FileContent, Tree } from "../core/files";
import { canonical, pretty, sameJson } from "../core/json";
import type { Message } from "../core/messages";
import { messageOf, messagesOf, sendsList, type ModelRequest, type Source } from "../core/request";
import { fillAll } from "../core/variables";
import { threadOf } from "../journal/request-log";
import { changesBetween } from "../workspace/tree";
import type { RunView } from "./run-view";
import { endOf, replyOf, type CallView, type TurnView } from "./turns";

export const ASPECTS = ["request", "reply", "results"] as const;
export type Aspect = (typeof ASPECTS)[number];

export interface TurnPair {
  turns: [TurnView | undefined, TurnView | undefined];
  differs: Aspect[];
  /** The paths that came to differ in this turn. */
  files: string[];
}

export interface Comparison {
  /** The names of the scenario's fields that differ. */
  settings: string[];
  pairs: TurnPair[];
  /** False if one side does not know its tools' schemas. */
  withTools: boolean;
  /** The paths whose final contents differ. */
  files: string[];
  endsDifferently: boolean;
  /** They had other checks, or a check had another outcome. A judge's wording is no difference. */
  checksDiffer: boolean;
}

export function compareRuns(a: RunView, b: RunView): Comparison {
  const left = settingsIn(a);
  const right = settingsIn(b);
  // A fork of an import has a script and tools that stand in for the transcript, and are no difference.
  const fields = [a, b].some((view) => view.importedAt(view.last))
    ? ["task", "system", "sourcesOff"]
    : Object.keys({ ...left, ...right });

  const withTools = ![a, b].some(({ start }) => start.imported?.lacks.includes("schemas"));
  const filesNewlyApart = watchFiles();
  const sameRequest = requestMatcher(withTools);

  function differs(aspect: Aspect, one: TurnView | undefined, other: TurnView | undefined): boolean {
    if (aspect === "results" && one && other) return resultsDiffer(one, other);
    if (aspect !== "request") return aspectText(a, one, aspect) !== aspectText(b, other, aspect);
    return !one || !other || !sameRequest(a.requests.at(one.seq), b.requests.at(other.seq));
  }

  return {
    withTools,
    settings: fields.filter((field) => canonical(left[field]) !== canonical(right[field])),
    pairs: align(a, b).map(([one, other]) => ({
      turns: [one, other],
      differs: ASPECTS.filter((aspect) => differs(aspect, one, other)),
      files: one && other ? filesNewlyApart(treeAfter(a, one), treeAfter(b, other)) : [],
    })),
    files: changesBetween(a.trees.at(a.last), b.trees.at(b.last)).map(({ path }) => path),
    endsDifferently: endingText(a) !== endingText(b),
    checksDiffer: !sameJson(outcomesOf(a), outcomesOf(b)),
  };
}

function outcomesOf({ checks = [] }: RunView): string[][] {
  return checks.map(({ kind, subject, outcome }) => [kind, subject, outcome]);
}

/** A sub-agent's answer is its own last reply, so that is where a difference in it begins. */
function resultsDiffer(one: TurnView, other: TurnView): boolean {
  const isRelayed = ({ agent, finished }: CallView): boolean => Boolean(agent && finished && !finished.edited);
  if (one.calls.length !== other.calls.length) return true;

  return one.calls.some((call, index) => {
    const twin = other.calls[index] as CallView;
    return !(isRelayed(call) && isRelayed(twin)) && resultText(call) !== resultText(twin);
  });
}

export function isSame({ differs, files }: TurnPair): boolean {
  return differs.length === 0 && files.length === 0;
}

export function treeAfter({ trees }: RunView, turn: TurnView): Tree {
  return trees.at(endOf(turn), turn.lane);
}

/** Says whether two requests read the same. Each source is read once, however many requests send it again. */
function requestMatcher(withTools: boolean): (one: ModelRequest, other: ModelRequest) => boolean {
  const numbers = new Map<string, number>();
  const known = new WeakMap<Source, number>();

  function numberOf(source: Source): number {
    if (!known.has(source)) {
      const text = messageLine(messageOf(source));
      if (!numbers.has(text)) numbers.set(text, numbers.size);
      known.set(source, numbers.get(text) as number);
    }
    return known.get(source) as number;
  }

  return (one, other) => {
    if (!sendsList(one) || !sendsList(other)) return requestText(one, withTools) === requestText(other, withTools);
    if (one.sources.length !== other.sources.length || (withTools && !sameJson(one.tools, other.tools))) return false;

    return one.sources.every((source, index) => numberOf(source) === numberOf(other.sources[index] as Source));
  };
}

/** A file that differs is reported at the turn that made it so, and not again until it changes. */
function watchFiles(): (one: Tree, other: Tree) => string[] {
  const reported = new Map<string, (FileContent | undefined)[]>();
  let latest: Tree[] = [];

  return (one, other) => {
    if (one === latest[0] && other === latest[1]) return [];
    latest = [one, other];

    return changesBetween(one, other).flatMap(({ path }) => {
      const contents = [one.files.get(path), other.files.get(path)];
      const isKnown = reported.get(path)?.every((content, side) => content === contents[side]);

      reported.set(path, contents);
      return isKnown ? [] : path;
    });
  };
}

/** Why the run stopped, and what was amiss. The answer is left to the turn that gave it. */
export function endingText({ stop, warnings }: RunView): string {
  const problems = [stop?.problem ?? [], warnings].flat();
  return [stop?.reason ?? "", ...problems.map(({ message }) => message)].join("\n");
}

/** The scenario as it stood at the end, with its task and system prompt filled, and the models that replied. */
export function settingsIn(view: RunView): Record<string, unknown> {
  const replies = view.turns.turns.flatMap((turn) => replyOf(turn) ?? []).filter(({ edited }) => !edited);
  const models = new Set(replies.map(({ model, origin }) => model ?? origin));

  const scenario = view.scenarioAt(view.last);
  const filled = fillAll({ task: scenario.task, system: scenario.system }, scenario.vars);
  const { code } = view.settingsAt(view.last);

  return { model: [...models].join(", "), ...scenario, ...filled, ...(code && { code }), sandbox: view.start.sandbox };
}

/** Call ids are left out, since a live model never gives the same ones twice. */
export function aspectText(view: RunView, turn: TurnView | undefined, aspect: Aspect, withTools = true): string {
  if (!turn) return "";
  if (aspect === "request") return requestText(view.requests.at(turn.seq), withTools);

  return aspect === "reply" ? replyText(turn) : turn.calls.map(resultText).join("\n\n");
}

function requestText(request: ModelRequest, withTools: boolean): string {
  return [
    ...(withTools ? request.tools.map((tool) => `[tool] ${pretty(tool)}`) : []),
    ...messagesOf(request).map(messageLine),
  ].join("\n");
}

function messageLine(message: Message): string {
  return `[${message.role}] ${messageText(message)}`;
}

function replyText({ ending, retries, refusal }: TurnView): string {
  const message = ending?.type === "model.replied" ? ending.message : ending?.partial;

  return lines(
    ...retries.map(({ problem }) => `[retried] ${problem.message}`),
    message?.reasoning && `[reasoning] ${message.reasoning}`,
    message && messageText(message),
    ending?.type === "model.replied" && ending.truncated && "[truncated]",
    ending?.type === "model.failed" && `[${ending.stop.reason}] ${ending.stop.problem?.message ?? ""}`,
    ...(refusal?.problems ?? []).map((problem) => `[refused] ${problem.message}`),
  );
}

function resultText({ call, finished }: CallView): string {
  if (!finished) return call.name;

  const { message, details, terminate } = finished;
  return lines(
    `${call.name}:`,
    messageText(message),
    details?.kind === "custom" && `[details] ${canonical(details.value)}`,
    terminate && "[terminate]",
  );
}

function messageText(message: Message): string {
  return lines(
    message.content,
    ...(message.role === "assistant" ? message.calls.map((call) => `[call] ${call.name} ${call.arguments}`) : []),
    message.role === "tool" && message.isError && "[error]",
  );
}

function lines(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n");
}

/** By lane, purpose and count, as lanes take their turns in a different order each time. */
function align(a: RunView, b: RunView): TurnPair["turns"][] {
  const pairs = new Map<string, TurnPair["turns"]>();

  for (const [side, view] of [a, b].entries()) {
    const counts = new Map<string, number>();
    for (const turn of view.turns.turns) {
      const thread = threadOf(turn.lane, turn);
      counts.set(thread, (counts.get(thread) ?? 0) + 1);

      const key = `${counts.get(thread)}:${thread}`;
      pairs.set(key, side === 0 ? [turn, undefined] : [pairs.get(key)?.[0], turn]);
    }
  }

  return [...pairs.values()];
}
