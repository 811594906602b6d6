// Says what each of promptfoo's assertions is as a check: a field of `expect` where one means the same, or else code.

import { blankVariableIn } from "../../core/blank-checks";
import type { Expectations } from "../../core/expectations";
import { forUnicodeFlag } from "../../core/schema-dialects";
import { fillText, namesIn, type Vars } from "../../core/variables";
import type { Assertion, Kind } from "./assertions";

type ListField = "answerContains" | "answerLacks" | "answerMatches" | "rubric" | "code";

/** An expression over `answer`, and the words that finish "The answer should…". */
type Test = (values: string[]) => [condition: string, claim: string];

const literal = (value: unknown): string => JSON.stringify(value);
const lower = (values: string[]): string[] => values.map((value) => value.toLowerCase());
const quoted = (values: string[]): string => values.map((value) => `"${value}"`).join(", ");

const containing =
  (method: "some" | "every", anyCase: boolean): Test =>
  (values) => {
    const [answer, texts] = anyCase ? ["answer.toLowerCase()", lower(values)] : ["answer", values];
    const amount = values.length === 1 ? "" : method === "some" ? "any of " : "all of ";

    return [
      `${literal(texts)}.${method}((text) => ${answer}.includes(text))`,
      `contain ${amount}${quoted(values)}${anyCase ? ", in any letter case" : ""}`,
    ];
  };

const PARSES = "((text) => { try { JSON.parse(text); return true; } catch { return false; } })";
/** Every JSON object has one inside it, or is one, with no object inside. So only those need be looked for. */
const INNERMOST_OBJECTS = String.raw`answer.matchAll(/(?=(\{(?:"(?:[^"\\]|\\.)*"|[^{}"])*\}))/g)`;

const TESTS: Record<Exclude<Kind, "javascript" | "llm-rubric">, Test> = {
  equals: (values) => [`answer.trim() === ${literal(values.join("").trim())}`, `be ${quoted(values)}`],
  contains: containing("every", false),
  icontains: containing("every", true),
  "contains-any": containing("some", false),
  "contains-all": containing("every", false),
  "icontains-any": containing("some", true),
  "icontains-all": containing("every", true),
  "starts-with": (values) => [`answer.startsWith(${literal(values[0])})`, `start with ${quoted(values)}`],
  regex: ([source = ""]) => [
    `new RegExp(${literal(forUnicodeFlag(source))}, "u").test(answer.trim())`,
    `match /${source}/`,
  ],
  "is-json": () => [`${PARSES}(answer)`, "be JSON"],
  "contains-json": () => [`[...${INNERMOST_OBJECTS}].some(([, text]) => ${PARSES}(text))`, "contain a JSON object"],
};

/** Nothing that `expect` already asks for is replaced. */
export function withAssertion(expect: Expectations, assertion: Assertion, vars: Vars): Expectations {
  const { kind, isNegated, values } = assertion;
  if (kind === "equals" && !isNegated && expect.answerEquals === undefined)
    return { ...expect, answerEquals: values.join("") };

  const [field, added] = checksFor(assertion, vars);
  return { ...expect, [field]: [expect[field] ?? [], added].flat() };
}

/** A field's variables are filled when it is checked. Code's are not, so a value goes in here, as a literal. */
function checksFor({ kind, isNegated, values }: Assertion, vars: Vars): [ListField, string[]] {
  const [value = ""] = values;

  if (kind === "llm-rubric") return ["rubric", [isNegated ? `The answer does not meet this rubric: ${value}` : value]];
  if (kind === "javascript") return ["code", [scriptCheck(value, isNegated)]];
  if (!isNegated && (kind === "contains" || kind === "contains-all")) return ["answerContains", values];
  if (isNegated && (kind === "contains" || kind === "contains-any")) return ["answerLacks", values];
  // promptfoo puts a variable into a pattern unescaped, and `answerMatches` does not.
  if (!isNegated && kind === "regex" && namesIn(value).length === 0) return ["answerMatches", values];

  // Code would hide a blank variable, and pass. In a field, it leaves the run unjudged.
  const blank = values.filter((each) => blankVariableIn(each, vars) !== undefined);
  if (blank.length > 0 && (isNegated || kind !== "equals")) return ["answerContains", blank];

  const [condition, claim] = TESTS[kind](values.map((each) => fillText(each, vars)));
  const reason = `The answer should ${isNegated ? "not " : ""}${claim}.`;
  return ["code", [`${comment(reason)}\nreturn ${isNegated ? `!(${condition})` : condition} || ${literal(reason)};`]];
}

/** It passes on true, on a number above zero, and on `{ pass: true }`. Any other sort of value fails, negated or not. */
function scriptCheck(source: string, isNegated: boolean): string {
  return [
    comment(`${isNegated ? "not-" : ""}javascript: ${source}`),
    `const result = await (async (output, context) => {\n${bodyOf(source)}\n})(answer, { vars });`,
    'const holds = typeof result === "number" && !Number.isNaN(result) ? result > 0 : (result?.pass ?? result);',
    `return holds === ${!isNegated} || result?.reason || "The code gave " + JSON.stringify(result) + ".";`,
  ].join("\n");
}

/** Several lines do their own returning. One line is an expression, which declarations may come before. */
function bodyOf(source: string): string {
  if (/\n|(^|;)\s*return\b/.test(source)) return source;
  return /^(const|let|var)\s/.test(source) ? `return eval(${literal(source)});` : `return ${source}`;
}

/** The first line of a check is what a list of checks shows of it. */
function comment(text: string): string {
  return `// ${text.replace(/\s+/g, " ")}`;
}
