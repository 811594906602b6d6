// Translates the causes inside a problem. They are stored as English text, so each is recognised by the template that
// made it. That serves old runs too, and text that no template made stays as it is.

import { fill, type Problem, type ProblemMaker, type ProblemParams } from "../../core/problem";
import { chineseProblems } from "./chinese-problems";
import { translated } from "./translated";

type Table = Record<string, string>;

interface Reading {
  params: ProblemParams;
  rest: string;
}

type Opening = Reading & { label: string; chinese: string };

/** The parameters that hold other messages. */
const CAUSES = new Set(["reason", "reasons", "cause", "report"]);
/** The parameters that start with a number. With few words around them, they would match other people's sentences. */
const NUMBERS = new Set(["line", "turn", "count", "limit", "factor"]);
/** The problems whose reason a user wrote. */
const QUOTING = new Set(["check_objected", "check_objected_at", "scripted_error"]);
/** These bound the work and the recursion that a long text can ask for. */
const MOST_READ = 5000;
const MOST_MESSAGES = 100;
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
    // "Invalid input" is a message, but "Invalid input from the user" does not start with one.
    isFragment: /^[^{]*\w$/.test(english),
    chinese,
  }))
  .filter(({ weight }) => weight > 0)
  .sort((a, b) => b.weight - a.weight);

export function chineseProblem(problem: Problem): string {
  const params = QUOTING.has(problem.code) ? problem.params : mapCauses(problem.params, chineseCause);
  return translated({ ...problem, params }, chineseProblems.get(problem.code));
}

export function chineseCause(text: string): string {
  const paragraphs = text.slice(0, MOST_READ).split("\n\n");
  return paragraphs.map((each) => translateMessages(each, MOST_MESSAGES)).join("\n\n") + text.slice(MOST_READ);
}

function mapCauses(params: ProblemParams, translate: (cause: string) => string): ProblemParams {
  return Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, CAUSES.has(name) ? translate(String(value)) : value]),
  );
}

/** A cause may be several messages with spaces between them. It is translated up to the first that is not known. */
function translateMessages(text: string, most: number): string {
  const opening = most > 0 && openingOf(text);
  if (!opening) return text;

  const { label, chinese, params, rest } = opening;
  const translate = (next: string): string => translateMessages(next, most - 1);
  const message = label + fill(chinese, mapCauses(params, translate));
  return rest ? `${message} ${translate(rest)}` : message;
}

/** The message that a text starts with, perhaps after the name of a field. */
function openingOf(text: string): Opening | undefined {
  for (const label of new Set(["", FIELD.exec(text)?.[0] ?? ""]))
    for (const { pieces, chinese, isFragment } of translations) {
      const found = readBack(pieces, text.slice(label.length));
      if (found && !(isFragment && found.rest && !startsMessage(found.rest))) return { ...found, label, chinese };
    }

  return undefined;
}

function startsMessage(text: string): boolean {
  return translations.some(({ pieces }) => readBack(pieces, text));
}

/**
 * Undoes `fill` at the start of a text, given a template split into words and names by turns. Each parameter ends
 * where the next words are first found, so nothing backtracks as it would in a regular expression.
 */
function readBack(pieces: string[], text: string): Reading | undefined {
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
    const isOneWord = name === "line" || name === "turn" || (at === 1 && !opening);
    if (isOneWord && rest.indexOf(" ") < length) return undefined;
    if (NUMBERS.has(name) && !/^-?\d/.test(rest)) return undefined;

    params[name] = rest.slice(0, length);
    rest = rest.slice(length + ending.length);
  }

  return { params, rest: rest.slice(0, -1) };
}
