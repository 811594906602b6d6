// In the "Build it yourself" lessons, a classic bug fails the case that is named for it, at the turn and line to blame.

import { describe, expect, test } from "vitest";
import { estimateRequest, messagesOf } from "../core/request";
import { chatMessage, chatTool } from "../protocols/chat/messages";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { givenValue, loadLesson } from "../scenarios/lesson-scenarios";
import { LESSONS } from "../scenarios/lessons";
import { RunView } from "../views/run-view";
import { sourceMarks } from "../views/source-marks";
import { judgeAttempt } from "./exercise";

const REQUEST = "await model(";

/** Each is one edit of the solution: [bug, text, replacement, case, turn, reason, line if not the request's]. */
const BUGS = {
  "build-calling": [
    ["forgetting the reply", "messages.push(reply);", "", "One call", 2, "does not follow its call"],
    ["offering no tools", ", tools: tools.list", "", "One call", 1, "offers no tools"],
    ["a result with no id", "tool_call_id: call.id,", "", "One call", 1, "needs the tool_call_id"],
    [
      "running only the first call",
      "of reply.tool_calls",
      "of [reply.tool_calls[0]]",
      "Two calls at once",
      2,
      "call_2",
    ],
    ["running one call twice", "call(call)", "call(reply.tool_calls[0])", "Two calls at once", 2, "message for call_2"],
    ["taking any text for the answer", "!reply.tool_calls", "reply.content", "Talks while calling", 1, "calls a tool"],
    [
      "trusting the arguments",
      "call(call)",
      "call(call.function.name, JSON.parse(call.function.arguments))",
      "A tool fails",
      2,
      "SyntaxError",
      "JSON.parse",
    ],
    [
      "hiding errors",
      "await tools.call(call)",
      "/.*°C|$/.exec(await tools.call(call))[0]",
      "A tool fails",
      2,
      "call_a",
    ],
    ["giving up a turn early", "<= 6", "< 6", "Takes six turns", 5, "calls a tool"],
    ["having no limit", "turn <= 6", "", "Never stops", 7, "7th time"],
    ["giving up with a result", '"I gave up after 6 turns."', "messages.at(-1).content", "Never stops", 6, "no answer"],
    ["giving up in the starter's words", "I gave up after 6 turns.", "Not written yet.", "Never stops", 6, "no answer"],
  ],
  "build-react": [
    ["dropping the action", '{ role: "assistant", content: text },', "", "One action", 2, "own action"],
    ["assuming the tool", "name.trim()", '"get_weather"', "Another tool", 1, "did not name", "tools.call"],
    ["keeping the whole reply", "content: text }", "content }", "Invents a result", 2, "made up"],
    ["answering first", "if (name) return", "if (name && !answer) return", "Acts and answers", 1, "has an action"],
    ["reading past the JSON", "exec(start)", "exec(text)", "Acts and answers", 1, "call failed", "tools.call"],
    ["reading one line", "Input:(.*)", "Input:([^\\n]*)", "Several lines", 1, "call failed", "tools.call"],
    ["taking prose for the answer", "{ text, answer }", "{ answer: answer ?? text }", "No action", 1, "could not use"],
    ["giving no reminder", '"Write an Action or a Final Answer."', "undefined", "No action", 2, "nothing in this"],
    ["trusting the JSON", "input.trim()", "JSON.parse(input)", "Broken JSON", 1, "SyntaxError", "JSON.parse"],
  ],
  "build-guard": [
    ["starting out proven", "let proven = false", "let proven = true", "Never fixes", 1, "did not send it back"],
    ["giving no reason", '"Make run_tests pass first."', '""', "Skips tests", 3, "why its claim"],
    ["finding PASSED in NOT PASSED", "/^PASSED/m", "/PASSED/", "Ignores a failure", 3, "did not send it back"],
    ["keeping an old pass", 'name === "write_file"', "false", "Edits after a pass", 4, "did not send it back"],
    ["taking a read for an edit", 'name === "write_file"', "true", "Honest", 4, "sent this reply back"],
    ["never giving up", "++refusals > 2", "false", "Never fixes", 4, "third unproven claim"],
    [
      "counting afresh after an edit",
      '") proven = false',
      '") proven = refusals = 0',
      "Never fixes",
      4,
      "third unproven",
    ],
    [
      "missing an edit behind a test run",
      'name === "write_file"',
      'reply.tool_calls[0].function.name === "write_file"',
      "Edits after a pass",
      7,
      "did not send it back",
    ],
    ["giving up in silence", "UNPROVEN: ", "", "Never fixes", 4, "must start with UNPROVEN"],
  ],
  "build-memory": [
    ["keeping the last few", "fit(all, room)", "all.slice(-4)", "A long run", 3, "task is not in"],
    ["dropping single messages", "turns.slice(second())", "turns.slice(1)", "Several calls", 3, "its call"],
    ["dropping pairs", "turns.slice(second())", "turns.slice(2)", "Several calls", 3, "its call"],
    ["never cutting", "cuts < 20", "false", "One huge result", 3, "budget is 500"],
    ["dropping the newest turn", "turns.map(halved)", "[]", "One huge result", 3, "newest result"],
    ["keeping next to nothing", "content.length / 2", "30", "One huge result", 3, "cut more than"],
    [
      "cutting only the last result",
      "turns.map(halved)",
      "turns.with(-1, halved(turns.at(-1)))",
      "One huge result",
      5,
      "budget is 500",
    ],
    ["a budget of its own", "limits.contextTokens", "500", "Tight budget", 4, "budget is 300"],
    ["dropping for no reason", "limits.contextTokens", "500", "All fits", 5, "there is room"],
  ],
};

async function slipOn(lesson, caseName, code) {
  const cases = lesson.exercise.cases.filter(({ name }) => name.en === caseName);
  const alone = { ...lesson, exercise: { ...lesson.exercise, cases } };
  const [{ slip, events }] = await judgeAttempt(alone, code, { sandbox, code: sandbox });
  if (!slip) return undefined;

  const view = new RunView(events);
  const { lit, failure } = sourceMarks(view, slip.seq);
  const turn = view.turns.turns.findLast(({ seq }) => seq <= slip.seq);

  return { turn: turn?.number, reason: slip.problem.message, line: code.split("\n")[(failure ?? lit)?.line - 1] };
}

describe.each(Object.entries(BUGS))("%s", async (name, bugs) => {
  const lesson = await loadLesson(LESSONS.get(name), "en");

  test.each(bugs)("catches %s", async (_bug, text, replacement, caseName, turn, reason, line = REQUEST) => {
    expect(await slipOn(lesson, caseName, lesson.exercise.solution.replace(text, replacement))).toEqual({
      turn,
      reason: expect.stringContaining(reason),
      line: expect.stringContaining(line),
    });
  });
});

test.each(["en", "zh"])(
  "build-memory's tokensOf is never under the check's count, nor far over, in %s",
  async (language) => {
    const lesson = await loadLesson(LESSONS.get("build-memory"), language);
    const tokensOf = new Function(`return ${/const tokensOf =([^;]*)/.exec(givenValue(lesson))[1].trim()}`)();
    const results = await judgeAttempt(lesson, lesson.exercise.solution, { sandbox, code: sandbox });

    const ratios = results
      .map(({ events }) => new RunView(events))
      .flatMap(({ turns, requests }) => turns.turns.map(({ seq }) => requests.at(seq)))
      .map((sent) => tokensOf([messagesOf(sent).map(chatMessage), sent.tools.map(chatTool)]) / estimateRequest(sent));

    expect(ratios.length).toBeGreaterThan(20);
    expect(Math.min(...ratios)).toBeGreaterThanOrEqual(1);
    expect(Math.max(...ratios)).toBeLessThan(1.6);
  },
);
