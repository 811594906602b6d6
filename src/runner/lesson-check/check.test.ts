import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readLesson } from "../../formats/lesson";
import { sandbox } from "../../sandbox/embedded/sandbox.fixture";
import { checkLesson, proofreadLesson } from "./check";

const bench = { sandboxesFor: async () => ({ sandbox, code: sandbox }) };

/** As the first release accepted it. */
const RELEASED = readFileSync("src/runner/lesson-check/released-lesson.yaml", "utf8");
const EXPECT = "    expect: { called: [{ tool: get_weather, args: { city: Nairobi } }] }\n";
const EDIT = "[script, 0, calls, 0, args, city]";

function fileWith(...changes) {
  const text = changes.reduce((whole, [before, after]) => {
    expect(whole).toContain(before);
    return whole.replace(before, after);
  }, RELEASED);

  return { text, lesson: readLesson(text, ["weather"]) };
}

const messagesOf = (mistakes) => mistakes.map(({ problem }) => problem.message);
const proofread = async (...changes) => messagesOf(await proofreadLesson(fileWith(...changes)));
const checked = async (...changes) => messagesOf(await checkLesson(fileWith(...changes), bench));

const adding = (lines) => ["  solution: Nairobi\n", `  solution: Nairobi\n${lines}\n`];
const inExercise = (line) => [EXPECT, `${EXPECT}    ${line}\n`];
const inStep = (fields) => ["{ turn: 1, phase: reply,", `{ ${fields},`];

test("a lesson of the first release opens, and has no mistake", async () => {
  expect(await checked()).toEqual([]);
});

describe("without a run", () => {
  test.each([
    ["[scrpt, 0, calls, 0, args, city]", 'edit[0]: "scrpt" is not known. Did you mean "script"?'],
    ["[script, 7, say]", "edit[1]: The list has no entry 7. Entries count from 0, and it has 3."],
    ["[script, first, say]", 'edit[1]: The scenario has no "first" here'],
    ["[script, 0, calls, 0, args, town]", 'edit[5]: The scenario has no "town" here'],
    ["[limits, maxSteps]", 'edit[0]: The scenario has no "limits" here'],
    ["[hooks, beforeTooCall]", 'edit[1]: "beforeTooCall" is not known. Did you mean "beforeToolCall"?'],
    ["[hooks, mine]", 'edit[0]: The scenario has no "hooks" here'],
    ["[task, 0]", 'edit[1]: The scenario has no "0" here'],
  ])("the path %s is a mistake", async (path, message) => {
    expect(await proofread([EDIT, path])).toEqual([expect.stringContaining(`Line 16, exercise.${message}`)]);
  });

  test.each(["[hooks, beforeToolCall]", "[files, notes.md]", "[script, 0, raw]"])(
    "the path %s may lead to a text that is not there yet",
    async (path) => expect(await proofread([EDIT, path])).toEqual([]),
  );

  test("a file's name that is nearly another's is taken for a slip", async () => {
    expect(await proofread([EDIT, "[files, note.md]"], inExercise("files: { notes.md: Hello. }"))).toEqual([
      expect.stringContaining('Did you mean "notes.md"?'),
    ]);
  });

  test("a case must leave a place for the learner's value", async () => {
    expect(await proofread(adding("  cases: [{ name: Short, script: [{ say: No. }] }]"))).toEqual([
      expect.stringContaining("Line 19, exercise.cases[0].script: This replaces"),
    ]);
  });

  test.each([
    ["expect", ["get_weather", "get_wether"], "Line 15, exercise.scenario.expect.called[0]"],
    [
      "the exercise's script",
      inExercise("script: [{ calls: [{ tool: get_wether, args: { city: Oslo } }] }]"),
      "Line 16, exercise.scenario.script[0].calls[0].tool",
    ],
    [
      "a case",
      adding("  cases: [{ name: A, expect: { notCalled: [{ tool: get_wether }] } }]"),
      "Line 19, exercise.cases[0].expect.notCalled[0]",
    ],
    [
      "a step's ReAct text",
      inStep('scenario: { loop: react, script: [{ raw: "Action: get_wether" }] }'),
      "Line 5, steps[0].scenario.script[0].raw",
    ],
  ])("an unknown tool in %s is found", async (_place, change, field) => {
    const [message, ...others] = await proofread(change);

    expect(message).toContain(field);
    expect(message).toContain('Did you mean "get_weather"?');
    expect(others).toEqual([]);
  });

  test("a list of tools is checked, and so is what it leaves out", async () => {
    expect(await proofread(inStep("scenario: { tools: [veiw_file] }"))).toEqual([
      'Line 5, steps[0].scenario.tools[0]: "veiw_file" is not known. Did you mean "view_file"?',
      'Line 5, steps[0].scenario.tools: This leaves out "get_weather", which the script or expect still names.',
    ]);
  });

  test("a made-up tool stands where an expect says that its call fails", async () => {
    const scenario = "{ script: [{ calls: [{ tool: fly }] }], expect: { called: [{ tool: fly, ok: false }] } }";
    expect(await proofread(inStep(`scenario: ${scenario}`))).toEqual([]);
  });

  test("a tool that the learner is to mend is no mistake", async () => {
    const broken = inExercise("script: [{ calls: [{ tool: get_wether }] }]");
    const changes = [broken, [EDIT, "[script, 0, calls, 0, tool]"], ["solution: Nairobi", "solution: get_weather"]];

    expect(await proofread(...changes)).toEqual([]);
  });

  test("an exercise that only inherits an expect lacks one, and so does a case", async () => {
    const without = [EXPECT, "    task: Look.\n"];
    const cases = adding("  cases:\n    - { name: A, expect: { maxSteps: 9 } }\n    - { name: B }");

    expect(await proofread(without)).toEqual([expect.stringContaining("Line 14, exercise.scenario.expect: Nothing")]);
    expect(await proofread(without, cases)).toEqual([expect.stringContaining("Line 21, exercise.cases[1].expect")]);
  });

  test("an exercise that breaks the lesson's run is judged by that run's expect, as in the first release", async () => {
    const broken = [
      EXPECT,
      "    script: [{ calls: [{ tool: to_fahrenheit, args: { celsius: 1 } }] }, { say: 75.2 °F }]\n",
    ];
    const changes = [broken, [EDIT, "[script, 0, calls, 0, args, celsius]"], ["solution: Nairobi", "solution: 24"]];

    expect(await checked(...changes)).toEqual([]);
  });

  test.each([
    ["function", "function-calling"],
    ["get_weather", "get_weather"],
    ["city", "city"],
    ["number", "number"],
  ])("the phrase %s is blamed for changing a name, and no other field is", async (phrase, name) => {
    expect(await checked(adding(`zh: { ${phrase}: 名 }`))).toEqual([
      `Line 19, zh.${phrase}: This phrase would also change the name "${name}". Make the phrase longer.`,
    ]);
  });

  test("a phrase is replaced only as whole words, so it may be part of a name", async () => {
    expect(await checked(adding("zh: { weather: 天气 }"))).toEqual([]);
    expect(await proofread(adding("zh: { answer: 答案 }"))).toEqual([expect.stringContaining("occurs nowhere")]);
  });

  test("a highlight needs Chinese where the text that it marks is translated", async () => {
    const step = inStep("highlight: [get_weather, Paris, { en: Beijing, zh: 北京 }]");

    expect(await proofread(step)).toEqual([]);
    expect(await proofread(step, adding("zh: {}"))).toEqual([
      'Line 5, steps[0].highlight[1]: In Chinese the screen has "巴黎", so give this in both languages.',
    ]);
  });

  test("`as` needs a request to write out", async () => {
    expect(await proofread(inStep("as: text"))).toEqual([expect.stringContaining("Line 5, steps[0].as: This step")]);
  });

  test("an answer that YAML would change needs quotes", async () => {
    expect(await proofread(adding("  wrong: [007]"))).toEqual([
      expect.stringContaining("exercise.wrong[0]: The learner"),
    ]);
  });

  test("a phrase has to occur in a scenario or an answer, and not only in the narration", async () => {
    expect(await proofread(adding("zh:\n  Nairobi: 内罗毕\n  chooses the cities: 选择城市"))).toEqual([
      expect.stringContaining("Line 21, zh.chooses the cities: This phrase occurs nowhere"),
    ]);
  });

  test("a loop that does not exist is a warning, since the first release opened such a file", async () => {
    expect(await proofread(inExercise("loop: raect"))).toEqual([expect.stringContaining('Did you mean "react"?')]);
  });
});

describe("with runs", () => {
  test("a turn past the end is found, and side by side counts ReAct's turns", async () => {
    const lockstep = (turn) => ["turn: 1, phase: parse", `turn: ${turn}, phase: parse`];

    expect(await checked(inStep("turn: 4"), lockstep(4))).toEqual([
      "Line 5, steps[0].turn: There is no turn 4, since the run ends at turn 3.",
    ]);
    expect(await checked(lockstep(5))).toEqual([expect.stringMatching(/^Line 6, steps\[1\].turn: .* at turn 4\.$/)]);
  });

  test("a step cannot show a plan that its run does not make", async () => {
    expect(await checked(inStep("show: plan"))).toEqual([expect.stringContaining("Line 5, steps[0].show")]);
  });

  test("a scenario that cannot start is laid at its step", async () => {
    expect(await checked(inStep('scenario: { vars: {}, task: "{{city}}" }'))).toEqual([
      expect.stringContaining("Line 5, steps[0].scenario: The scenario cannot be run."),
    ]);
  });

  test("a step's loop may crash after a turn, but not before the first", async () => {
    const looping = (body) => inStep(`scenario: { loop: custom, code: "export default async ({ model }) => ${body}" }`);

    expect(await checked(looping("nope()"))).toEqual([expect.stringMatching(/^Line 5, steps\[0\].scenario: .*nope/)]);
    expect(await checked(looping("(await model({ messages: [{ role: 'user', content: 'Go.' }] })).no.field"))).toEqual(
      [],
    );
  });

  test("right answers have to pass, and wrong ones to fail", async () => {
    expect(await checked(adding("  right: [Nairobi, Oslo]\n  wrong: [Lima, Nairobi]"))).toEqual([
      "Line 19, exercise.right[1]: This answer should pass, but it fails.",
      "Line 20, exercise.wrong[1]: This answer should fail, but it passes.",
    ]);
  });

  test("the given value has to fail", async () => {
    expect(await checked([", args: { city: Nairobi }", ""])).toEqual([
      expect.stringContaining("passes as it is given"),
    ]);
  });

  test("why a solution fails is kept apart from what a student may read", async () => {
    const [{ problem, detail }] = await checkLesson(fileWith(["solution: Nairobi", "solution: Mombasa"]), bench);

    expect(problem.message).toBe("Line 18, exercise.solution: This answer should pass, but it fails.");
    expect(detail).toContain("Mombasa");
  });

  test("a mistake that only the Chinese has says so, and one in both languages is told once", async () => {
    const byCode = [EXPECT, "    expect: { code: 'return calls[0].args.city.length === 7;' }\n"];
    const changes = [byCode, ["0, calls, 0,", "0, calls, 1,"], ["calls[0]", "calls[1]"], inStep("turn: 9")];

    expect(await checked(...changes, adding("zh: { Nairobi: 内罗毕 }"))).toEqual([
      expect.stringMatching(/^Line 5, steps\[0\].turn/),
      "Only in Chinese: Line 18, exercise.solution: This answer should pass, but it fails.",
    ]);
  });
});
