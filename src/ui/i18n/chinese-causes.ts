// Translates the causes inside a problem. They are stored as English text, so each is recognised by the template that
// made it. That serves old runs too, and text that no template made stays as it is.

import { fill, type Problem, type ProblemMaker, type ProblemParams } from "../../core/problem";
import { chineseProblems } from "./chinese-problems";
import { translated } from "./translated";

type Table = Record<string, string>;

/** The parameters that hold other messages. */
const CAUSES = new Set(["reason", "reasons", "cause", "report"]);
/** Bounds the work and the recursion that a long text can ask for. */
const MOST_READ = 5000;
/** The field that a validator speaks of. What follows the name of an error was thrown, and is not ours to reword. */
const FIELD = /^\S+(?<!Error): /;

const makers = import.meta.glob<ProblemMaker<Table>>("../../**/problems.ts", { eager: true, import: "problem" });
const reasons = import.meta.glob<Table>("./reasons/*.ts", { eager: true, import: "default" });

const ofProblems = Object.values(makers)
  .flatMap(({ templates }) => Object.entries(templates))
  .map(([code, english]) => [english, chineseProblems.get(code) ?? english] as const);

/** Those with the most words of their own come first, so that the closest fit is the first one found. */
const translations = [...ofProblems, ...Object.values(reasons).flatMap((table) => Object.entries(table))]
  .map(([english, chinese]) => ({
    pieces: english.split(/\{(\w+)\}/),
    weight: english.replace(/\{\w+\}/g, "").length,
    chinese,
  }))
  .filter(({ weight }) => weight > 0)
  .sort((a, b) => b.weight - a.weight);

export function chineseProblem(problem: Problem): string {
  return translated({ ...problem, params: mapCauses(problem.params, chineseCause) }, chineseProblems.get(problem.code));
}

export function chineseCause(text: string): string {
  return text.slice(0, MOST_READ).split("\n\n").map(translateMessages).join("\n\n") + text.slice(MOST_READ);
}

function mapCauses(params: ProblemParams, translate: (cause: string) => string): ProblemParams {
  return Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, CAUSES.has(name) ? translate(String(value)) : value]),
  );
}

/** A cause may be several messages with spaces between them. It is translated up to the first that is not known. */
function translateMessages(text: string): string {
  return translateAfter("", text) ?? translateAfter(FIELD.exec(text)?.[0] ?? "", text) ?? text;
}

function translateAfter(label: string, text: string): string | undefined {
  for (const { pieces, chinese } of translations) {
    const found = readBack(pieces, text.slice(label.length));
    if (!found) continue;

    const message = label + fill(chinese, mapCauses(found.params, translateMessages));
    return found.rest ? `${message} ${translateMessages(found.rest)}` : message;
  }

  return undefined;
}

/**
 * Undoes `fill` at the start of a text, given a template split into words and names by turns. Each parameter ends
 * where the next words are first found, so nothing backtracks as it would in a regular expression.
 */
function readBack(pieces: string[], text: string): { params: ProblemParams; rest: string } | undefined {
  const [opening = ""] = pieces;
  if (!text.startsWith(opening)) return undefined;

  // With a space added, the last message ends as the others do.
  let rest = `${text.slice(opening.length)} `;
  if (pieces.length === 1) return rest.startsWith(" ") ? { params: {}, rest: rest.slice(1, -1) } : undefined;

  const params: ProblemParams = {};
  for (let at = 1; at < pieces.length; at += 2) {
    const [name = "", words = ""] = pieces.slice(at);
    const ending = at + 2 === pieces.length ? `${words} ` : words;
    // At the end of a template, a cause takes all that is left, and any other parameter takes one word.
    const length = !words && CAUSES.has(name) ? rest.length - 1 : rest.indexOf(ending);
    if (length < 0) return undefined;

    // These have too few words around them to be told from any other sentence that ends alike.
    const isOneWord = name === "line" || (at === 1 && !opening);
    if (isOneWord && rest.indexOf(" ") < length) return undefined;

    params[name] = rest.slice(0, length);
    rest = rest.slice(length + ending.length);
  }

  return { params, rest: rest.slice(0, -1) };
}
