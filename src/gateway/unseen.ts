// Tells the expectations that an agent's requests can bear out from those that they cannot. Those are named, not passed.

import type { Check } from "../core/checks";
import type { Expectations, ExpectedCall } from "../core/expectations";
import { asWritten } from "../core/json";
import type { Problem } from "../core/problem";
import { listOf } from "../runner/checks/examination";
import type { Exchange } from "./exchange";
import { problem } from "./problems";
import { resultsByCall } from "./traffic/results";

const VISIBLE_STOPS = ["final_answer", "model_error"];

export function sortByVisibility(expect: Expectations, exchanges: Exchange[]): { seen: Expectations; unseen: Check[] } {
  const {
    files = {},
    testsPass,
    rubric,
    stopReason,
    code,
    called,
    calledInOrder,
    notCalled,
    maxToolCalls,
    ...rest
  } = expect;
  const marksErrors = exchanges.every(({ request }) => request.api === "anthropic" && !request.isReact);
  const unanswered = unansweredIn(exchanges);
  const unseen: Check[] = [];

  /** Keeps those of a field's values to which `obstacleTo` finds no obstacle. */
  function visible<Value>(kind: string, values: Value[], obstacleTo: (value: Value) => Problem | false): Value[] {
    return values.filter((value) => {
      const why = obstacleTo(value);
      if (why) unseen.push({ kind, subject: asWritten(value), outcome: "unjudged", problem: why });

      return !why;
    });
  }

  const needsErrors = (call: ExpectedCall): Problem | false =>
    typeof call !== "string" && call.ok !== undefined && !marksErrors && problem("outside_no_errors");
  const needsResult = (call: ExpectedCall): Problem | false => {
    const name = typeof call === "string" ? call : call.tool;
    return needsErrors(call) || (unanswered.has(name) && problem("outside_no_result", { name }));
  };
  const needsMoreThanCalls = (body: string): Problem | false =>
    (/\bfiles\b/.test(body) && problem("outside_no_files")) ||
    (/\bok\b/.test(body) && !marksErrors && problem("outside_no_errors"));

  visible("files", Object.keys(files), () => problem("outside_no_files"));
  visible("testsPass", testsPass === undefined ? [] : [testsPass], () => problem("outside_no_files"));
  visible("rubric", listOf(rubric), () => problem("outside_no_judge"));

  const [name] = unanswered;
  const stops = stopReason ? [stopReason] : [];
  const limits = maxToolCalls === undefined ? [] : [maxToolCalls];
  const seen = {
    ...rest,
    stopReason: visible("stopReason", stops, (each) => !VISIBLE_STOPS.includes(each) && problem("outside_no_stop"))[0],
    maxToolCalls: visible(
      "maxToolCalls",
      limits,
      () => name !== undefined && problem("outside_no_result", { name }),
    )[0],
    code: visible("code", listOf(code), needsMoreThanCalls),
    called: visible("called", called ?? [], needsErrors),
    calledInOrder: visible("calledInOrder", calledInOrder ?? [], needsErrors),
    notCalled: visible("notCalled", notCalled ?? [], needsResult),
  };

  return { seen, unseen };
}

/** The tools that the agent was told to call, and of which it never sent the result. */
function unansweredIn(exchanges: Exchange[]): Set<string> {
  const answered = new Set(
    exchanges.flatMap((each) => [...resultsByCall(each).keys()].map(({ id }) => `${each.previous?.number} ${id}`)),
  );
  const lost = exchanges.flatMap(({ number, calls }) => calls.filter(({ id }) => !answered.has(`${number} ${id}`)));

  return new Set(lost.map(({ name }) => name));
}
