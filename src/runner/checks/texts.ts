// Checks on what a text holds or lacks: the answer's, or a file's.

import type { Check } from "../../core/checks";
import type { Expectations } from "../../core/expectations";
import type { Tree } from "../../core/files";
import { fillAll, fillText } from "../../core/variables";
import { readableText } from "../../workspace/decode";
import { problem } from "../problems";
import { failed, listOf, PASSED, PASSED_EMPTILY, quote, type Examination, type Result } from "./examination";

type ExpectedFile = NonNullable<Expectations["files"]>[string];
type FileCheck = Omit<Check, "kind">;

/** A run with no answer has an empty one here, so it lacks every text. */
export function checkAnswerTexts({ report, expect, vars }: Examination): Check[] {
  const answer = report.answer ?? "";
  const wanted = fillAll(listOf(expect.answerContains), vars);
  const unwanted = fillAll(listOf(expect.answerLacks), vars);

  return [
    ...wanted.map((text) => ({ kind: "answerContains", subject: text, ...holds(answer, text) })),
    ...unwanted.map((text) => ({ kind: "answerLacks", subject: text, ...lacks(answer, text) })),
  ];
}

export async function checkFiles({ view, expect, vars }: Examination): Promise<Check[]> {
  const tree = view.trees.at(view.last);
  const checks = await Promise.all(
    Object.entries(expect.files ?? {}).map(([path, each]) =>
      checkFile(tree, fillText(path, vars), fillAll(each, vars)),
    ),
  );

  return checks.flat().map((check) => ({ kind: "files", ...check }));
}

async function checkFile({ files }: Tree, path: string, expected: ExpectedFile): Promise<FileCheck[]> {
  const content = files.get(path);
  if (expected === null) {
    const result = content === undefined ? PASSED : failed(problem("unexpected_file", { path }));
    return [{ subject: `${path}: null`, ...result }];
  }
  if (content === undefined) return [{ subject: path, ...failed(problem("expected_file", { path })) }];

  const whole = await readableText(content);
  if (typeof expected === "string") return [{ subject: path, ...equals(whole, expected, path) }];

  const parts = [
    ...listOf(expected.contains).map((text) => ({ subject: `${path}: contains ${text}`, ...holds(whole, text, path) })),
    ...listOf(expected.lacks).map((text) => ({ subject: `${path}: lacks ${text}`, ...lacks(whole, text, path) })),
  ];
  return parts.length > 0 ? parts : [{ subject: path, ...PASSED }];
}

function equals(whole: string, expected: string, path: string): Result {
  if (whole === expected) return PASSED;
  return failed(problem("expected_content", { path, expected: quote(expected), actual: quote(whole) }));
}

/** With no `place`, the whole is the answer. */
function holds(whole: string, text: string, place?: string): Result {
  if (whole.includes(text)) return text ? PASSED : PASSED_EMPTILY;

  const params = { text, actual: quote(whole) };
  return failed(place ? problem("expected_text", { place, ...params }) : problem("expected_answer", params));
}

function lacks(whole: string, text: string, place?: string): Result {
  if (!whole.includes(text)) return PASSED;

  const params = { text, actual: quote(whole) };
  return failed(place ? problem("unexpected_text", { place, ...params }) : problem("unexpected_answer", params));
}
