// Looks through a run, made here or imported, for the usual ways in which agents go wrong.

import { quickPartOf, schemaMismatch } from "../core/arguments";
import { canonical } from "../core/json";
import type { ToolSpec } from "../core/messages";
import { estimateTokens } from "../core/tokens";
import { argumentsOf } from "../core/tool";
import { toolsByTurn } from "./offered-tools";
import { problem, type Finding } from "./problems";
import type { RunView } from "./run-view";
import { replyOf, type CallView, type TurnView } from "./turns";
import { effectOf, unprovedClaims } from "./unproved-claims";

const REPEATS = 3;
const DOMINANT = { share: 0.5, tokens: 2000 };
const CALL_AS_TEXT =
  /<tool_call>|<function[= ]|\[TOOL_CALLS\]|^Action: *[\w.-]+ *($|[[(])|\{\s*"(?:name|tool)"\s*:\s*"[^"]+"\s*,\s*"(?:arguments|parameters|args)"/m;
const NAME_IN_TEXT = /"(?:name|tool)"\s*:\s*"([^"]+)"|<function=([\w-]+)|^Action: *(\S+)/m;

export function findingsOf(view: RunView): Finding[] {
  const { turns } = view.turns;
  const calls = [...view.turns.calls.values()];
  const tools = toolsByTurn(view);
  const followed = new Set(turns.map(({ previous }) => previous));

  const findings = [
    ...turns.flatMap(replyFindings),
    ...calls.flatMap((call) =>
      callFindings(view, call, (call.turn && tools.get(call.turn)) ?? [], followed.has(call.turn)),
    ),
    ...repeats(calls),
    ...dominantResults(turns),
    ...unprovedClaims(view),
  ].sort((a, b) => a.seq - b.seq);

  // Several calls of one turn may go wrong in the same way.
  const keyOf = (each: Finding): string => `${view.turnAt(each.seq)?.seq} ${each.problem.message}`;
  return [...new Map(findings.map((each) => [keyOf(each), each])).values()];
}

function replyFindings(turn: TurnView): Finding[] {
  const reply = replyOf(turn);
  if (!reply) return [];

  const { content, calls } = reply.message;
  const isPlain = turn.role === "turn" && !turn.parse;
  const name = NAME_IN_TEXT.exec(content)?.slice(1).find(Boolean) ?? "a tool";
  const isInvented = isPlain
    ? /^Action[^]*^Observation ?\d*:/m.test(content)
    : turn.parse?.repairs.includes("invented_observation");

  return [
    reply.truncated && problem("finding_truncated"),
    isInvented && problem("finding_invented_observation"),
    isPlain &&
      calls.length === 0 &&
      CALL_AS_TEXT.test(content) &&
      !/^Action: *finish/im.test(content) &&
      problem("finding_call_as_text", { name }),
  ].flatMap((each) => (each ? [{ seq: reply.seq, problem: each }] : []));
}

/** `hasNext` says whether its lane went on to another turn. */
function callFindings(view: RunView, each: CallView, tools: readonly ToolSpec[], hasNext: boolean): Finding[] {
  const { seq, call, finished, turn } = each;
  const reason = argumentFault(view, each, tools);

  // A call at the very end is not lost: the run or its record just stops there.
  const isFollowed = turn && view.importedAt(turn.seq) !== undefined && hasNext;
  // In ATIF, one observation may stand for all of a step's calls.
  const isShared = view.start.imported?.format === "atif" && turn?.calls.some((other) => other.finished);
  const isLost = !finished && isFollowed && !isShared;

  return [
    ...(reason
      ? [{ seq: finished?.seq ?? seq, problem: problem("finding_invalid_arguments", { name: call.name, reason }) }]
      : []),
    ...(isLost ? [{ seq, problem: problem("finding_no_result", { name: call.name }) }] : []),
  ];
}

function argumentFault(
  view: RunView,
  { seq, call, finished }: CallView,
  tools: readonly ToolSpec[],
): string | undefined {
  if (!view.importedAt(seq)) {
    const { code = "", params = {} } = finished?.problem ?? {};
    return code.endsWith("_arguments") ? String(params.reasons ?? `${params.reason}.`) : undefined;
  }

  // A tool that is declared with no schema takes free text.
  const schema = tools.find(({ name }) => name === call.name)?.parameters;
  const args = argumentsOf(call);
  if (!args.ok) return schema && Object.keys(schema).length === 0 ? undefined : `${args.reason}.`;

  try {
    return schema && schemaMismatch(args.value, quickPartOf(schema));
  } catch {
    return undefined;
  }
}

function repeats(calls: CallView[]): Finding[] {
  const groups = new Map<string, CallView[]>();

  for (const [index, each] of calls.entries()) {
    const { call, finished, lane, within } = each;
    const args = argumentsOf(call);
    const key = canonical([
      lane,
      within?.started.seq,
      call.name,
      args.ok ? args.value : call.arguments,
      finished?.message.content,
    ]);

    // Looking at a file again much later is no loop, so a group ends once other calls have come between.
    const group = groups.get(key);
    const recent = calls.slice(Math.max(0, index - REPEATS), index);
    const since = group ? recent.indexOf(group.at(-1) as CallView) : -1;
    // Nor is testing again after an edit, if the tests pass.
    const isRetest =
      effectOf(each) === "passing" && recent.slice(since + 1).some((other) => effectOf(other) === "edited");
    const isNear = group && since >= 0 && !isRetest;
    if (isNear) group.push(each);
    else if ((group?.length ?? 0) < REPEATS) groups.set(key, [each]);
  }

  return [...groups.values()].flatMap((group) => {
    const third = group[REPEATS - 1];
    return third
      ? [{ seq: third.seq, problem: problem("finding_repeat", { name: third.call.name, count: group.length }) }]
      : [];
  });
}

function dominantResults(turns: TurnView[]): Finding[] {
  return turns.flatMap((next) => {
    const context = replyOf(next)?.usage.input ?? Infinity;

    return (next.previous?.calls ?? []).flatMap(({ call, finished }) => {
      const tokens = estimateTokens(finished?.message.content ?? "");
      if (!finished || tokens < DOMINANT.tokens || tokens < context * DOMINANT.share) return [];

      const percent = Math.min(99, Math.round((100 * tokens) / context));
      return [{ seq: finished.seq, problem: problem("finding_dominant_result", { name: call.name, percent, tokens }) }];
    });
  });
}
