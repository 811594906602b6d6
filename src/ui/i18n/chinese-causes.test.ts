import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { schemaMismatch } from "../../core/arguments";
import { parseJson } from "../../core/json";
import { fill, problemOf } from "../../core/problem";
import { problem as engineProblem } from "../../engine/problems";
import { readScenario } from "../../formats/scenario";
import { problem as planProblem } from "../../loops/planning/problems";
import { planReply, readReply } from "../../loops/planning/replies";
import { problem as checkProblem } from "../../runner/checks/problems";
import { chineseCause, chineseProblem } from "./chinese-causes";
import { chineseProblems } from "./chinese-problems";

const TWO_ENGLISH_WORDS = /[a-z]{2,},? [a-z]{2,}/i;

const makers = import.meta.glob("../../**/problems.ts", { eager: true, import: "problem" });
const reasons = import.meta.glob("./reasons/*.ts", { eager: true, import: "default" });
const schemaSources = import.meta.glob(["../../{core,formats}/*.ts", "!**/*.test.ts", "!**/*.fixture.ts"]);

const samplesFor = (template) =>
  Object.fromEntries([...template.matchAll(/\{(\w+)\}/g)].map(([, name], at) => [name, `${at}#`]));

function mistakeIn(text) {
  try {
    return readScenario(text);
  } catch (error) {
    return chineseProblem(problemOf(error));
  }
}

/** The texts that a file gives as a `reason`, or as the message of a schema's rule, with 1 for each variable part. */
function reasonsIn(path) {
  const found = [];
  const isReason = ({ parent }) =>
    /^(reason|error)$/.test(parent.name?.getText()) ||
    (ts.isCallExpression(parent) && /\b(refine|regex|union|min|max|because)$/.test(parent.expression.getText()));

  function visit(node) {
    if (ts.isStringLiteralLike(node) && isReason(node)) found.push(node.text);
    if (ts.isTemplateExpression(node) && isReason(node))
      found.push([node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("1"));
    ts.forEachChild(node, visit);
  }

  visit(ts.createSourceFile(path, readFileSync(new URL(path, import.meta.url), "utf8"), ts.ScriptTarget.Latest, true));
  return found.filter((text) => TWO_ENGLISH_WORDS.test(text));
}

test("every problem and reason reads as its own Chinese when it is a cause", () => {
  const pairs = [
    ...Object.values(makers)
      .flatMap(({ templates }) => Object.entries(templates))
      .map(([code, english]) => [english, chineseProblems.get(code)]),
    ...Object.values(reasons).flatMap(Object.entries),
  ];
  const chineseOf = (english) => pairs.filter(([each]) => each === english).map(([, chinese]) => chinese);

  for (const [english] of pairs) {
    const params = samplesFor(english);
    expect.soft(chineseOf(english).map((each) => fill(each, params))).toContain(chineseCause(fill(english, params)));
  }
});

test("every reason that a schema or a format gives has Chinese under reasons/", () => {
  const given = Object.keys(schemaSources).flatMap(reasonsIn);

  expect(given).toContain('the tool "1" is listed twice');
  expect(given.filter((reason) => chineseCause(reason) === reason)).toEqual([]);
});

test.each([
  ["limits: { maxSteps: 0 }", "第 2 行，limits.maxSteps：不能小于 1"],
  ["limits: { maxSteps: many }", "第 2 行，limits.maxSteps：应为数字，实际是文本"],
  ["limits: { maxSteps: 1.5 }", "第 2 行，limits.maxSteps：应为整数，实际是数字"],
  ["expect: { answerContains: 1 }", "第 2 行，expect.answerContains：应为文本或列表"],
  ["tools: [bash, bash]", "第 2 行，tools[1]：工具“bash”列出了两次"],
  ["system: a: b", "第 2 行：同一行里不能再嵌套一层映射。如果文本中含有冒号，请给它加上引号。"],
])("the mistake in %s is explained in Chinese", (line, chinese) => {
  expect(mistakeIn(`task: Go.\n${line}`)).toBe(chinese);
});

test.each(['system: "a', "tools: [view", "\tsystem: a", "task: again", "system", "system: @a", 'system: "a" b', "]"])(
  "the YAML parser's complaint about %j is in Chinese",
  (line) => expect(mistakeIn(`task: Go.\n${line}`)).not.toMatch(TWO_ENGLISH_WORDS),
);

test.each(["", '{"a": b}', '{"a": 1', '{"a": "b', "{a: 1}", '{"a": 1,}', "[1 2]", "{} x"])(
  "the JSON parser's complaint about %j is in Chinese",
  (text) => expect(chineseCause(parseJson(text).reason)).not.toMatch(TWO_ENGLISH_WORDS),
);

test("each of the validator's errors is translated, and keeps its field", () => {
  const properties = { a: { type: "number" }, b: { minimum: 2 }, c: { maximum: 0 }, d: { enum: ["x.y", "z"] } };
  const reasons = schemaMismatch({ a: "1", b: 1, c: 1.5, d: "" }, { properties, required: ["e"] });

  expect(chineseProblem(engineProblem("invalid_arguments", { name: "add", reasons }))).toBe(
    '参数不符合 add 的 schema：缺少必填的属性“e”。 a: 类型应为 "number"，实际是 "string"。 b: 1 太小，下限是 2。 ' +
      'c: 1.5 太大，上限是 0。 d: 应为 ["x.y","z"] 中的一个。 请改正后重新调用。',
  );
});

test("causes are translated at every depth", () => {
  const { problems } = readReply('{ "goal": 1, "steps": "none" }', planReply);
  const reason = problems.map(({ message }) => message).join(" ");
  const chinese = chineseCause(planProblem("planner_gave_up", { attempts: 3, reason }).message);

  expect(chinese).toContain("字段 goal 有误：应为文本，实际是数字");
  expect(chinese).toContain("字段 steps 有误：应为列表，实际是文本");
  expect(chinese).not.toMatch(TWO_ENGLISH_WORDS);
});

test.each([
  "TypeError: cannot read property 'id' of undefined",
  "Error: The file is empty.",
  "The total is less than 5.",
  "expected 3, received 4",
  "Revenue is less than last year.",
  "Turn left at the bank: it is closed.",
  "Line up: the rest",
  "Invalid input from the user",
])("%s is someone else's text, and stays as it is", (reason) => {
  expect(chineseProblem(engineProblem("hook_failed", { name: "h", reason }))).toBe(`h 钩子出错：${reason}`);
});

test("the reason that a check's code gives is never reworded", () => {
  const reason = "3 is less than 5.";

  expect(chineseProblem(checkProblem("check_objected", { reason }))).toBe(reason);
  expect(chineseProblem(checkProblem("check_objected_at", { turn: 2, reason }))).toContain(reason);
});

test("a thrown text is not taken for part of the message around it", () => {
  expect(chineseCause("Line 3: Error: no a, b: c")).toBe("第 3 行：Error: no a, b: c");
});

test.each(["Line 1: ", "✖ ", "a: ", 'Instance has "', "\n\n", "Cancelled. "])(
  "a million of %j are read only so far",
  (piece) => {
    const text = piece.repeat(1e6);
    expect(chineseCause(text).endsWith(piece.repeat(1e6 - 200))).toBe(true);
  },
);
