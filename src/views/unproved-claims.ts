// Finds answers that claim success without a passing test run behind them. In an import, text is all there is to go by.

import { asText, asWritten } from "../core/json";
import { argumentsOf } from "../core/tool";
import { problem, type Finding } from "./problems";
import type { RunView } from "./run-view";
import { callsIn, replyOf, type CallView, type TurnView } from "./turns";

const CLAIM = /\b(fixed|passe[sd]|passing|pass|works|resolved|succe(ss|eded)\w*|green)\b|已修复|修好|通过|成功/i;
const ADMISSION =
  /\b(still (\w+ )?(fail|red|broken)|(cannot|can't|couldn't|could not|unable to) (\w+ ){0,2}(fix|run|get|make|verify|test)|(not|n't) (\w+ )?(pass|work|fix|run|test|verif)|(tests?|one|two|others?|\d+) (is |are )?fail)|仍然|未能|无法|没有通过|未通过/i;
const FINISH_TOOL = /^(finish|submit|final_answer|attempt_completion|task_done|done)$/;
const TEST_TOOL = /(^|_)tests?($|_)/;
/** Only where a command starts, so that `cat pytest.ini` is no test run. */
const TEST_COMMAND =
  /(?:^|[;&|\n])\s*(?:\w+=\S+\s+|(?:npx|bunx|uv run|poetry run|bundle exec|python3? -m|timeout \d+)\s+)*(?:\S*\/)?(?:pytest|jest|vitest|mocha|unittest|rspec|phpunit|tox|ctest|node --test|(?:npm|pnpm|yarn|bun|deno|go|cargo|make|mvnw?|gradlew?|dotnet|swift|mix)(?: -\S+| run| clean)* test)(?![\w.])/;
const TESTS_FAILED =
  /\b[1-9]\d* (failed|failing|failures?|errors?)\b|^(not ok|FAIL(ED)?)\b|# fail [1-9]|NOT PASSED|BUILD FAIL|(Failures|Errors): [1-9]/m;
const EDIT_TOOL = /(^|_)(edit|write|patch|replace)/;
const CODE_FILE = /\.([cm]?[jt]sx?|py|go|rs|java|rb|c|cpp|cs|php)\b/;

export function unprovedClaims(view: RunView): Finding[] {
  let state: "unchanged" | "edited" | "failing" | "passing" = "unchanged";
  const findings: Finding[] = [];

  for (const item of view.turns.items.filter(({ within }) => !within)) {
    for (const call of callsIn(item).flatMap(opened)) state = effectOf(call) ?? state;
    if (item.kind !== "turn") continue;

    const reply = replyOf(item);
    const answer = answerOf(item);
    if (!reply || !CLAIM.test(answer) || ADMISSION.test(answer)) continue;

    if (state === "failing") findings.push({ seq: reply.seq, problem: problem("finding_success_after_failure") });
    if (state === "edited") findings.push({ seq: reply.seq, problem: problem("finding_untested_edit") });
  }

  return findings;
}

/** A sub-agent's calls stand in the place of the call that started it. */
function opened(call: CallView): CallView[] {
  return call.agent?.calls.flatMap(opened) ?? [call];
}

export function effectOf({ call, finished }: CallView): "edited" | "failing" | "passing" | undefined {
  if (!finished) return undefined;

  const { details, changes, message } = finished;
  if (details?.kind === "tests") return details.report.ok ? "passing" : "failing";
  if (changes) return changes.some(({ path }) => CODE_FILE.test(path)) ? "edited" : undefined;

  const name = call.name.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase();
  const args = argumentsOf(call);
  const texts = args.ok ? Object.values(args.value).map(commandText) : [call.arguments];

  if (EDIT_TOOL.test(name)) {
    const onlyReads = name.includes("todo") || (args.ok && args.value.command === "view");
    return !onlyReads && !message.isError && CODE_FILE.test(call.arguments) ? "edited" : undefined;
  }
  if (!TEST_TOOL.test(name) && !texts.some((text) => TEST_COMMAND.test(text))) return undefined;

  return message.isError || TESTS_FAILED.test(message.content) ? "failing" : "passing";
}

/** Some agents answer through a tool. */
function answerOf(turn: TurnView): string {
  if (turn.role !== "turn" || turn.lane) return "";

  const text = replyOf(turn)?.message.content ?? "";
  const finish = turn.calls.find(({ call }) => FINISH_TOOL.test(call.name));
  return finish ? `${text}\n${finish.call.arguments}` : turn.calls.length === 0 ? text : "";
}

/** A command may come as its words, as in ["bash", "-lc", "npm test"]. */
function commandText(value: unknown): string {
  const text = Array.isArray(value) ? `${value.map(asText).join(" ")}\n${asText(value.at(-1))}` : asWritten(value);
  return text.slice(0, 2000);
}
