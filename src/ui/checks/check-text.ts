// A check in plain words: what it expects, and in a few words why it did not pass.

import { useCallback } from "react";
import type { Check } from "../../core/checks";
import { asObject, asText, parseJson } from "../../core/json";
import type { Problem } from "../../core/problem";
import { titleFrom } from "../../core/shorten";
import { translator, useMessages } from "../i18n/catalogue";
import { useLanguage, type Language } from "../i18n/language";
import { messages as vocabulary } from "../i18n/messages";
import { translated, useProblemText } from "../i18n/problem-text";
import { useTerms } from "../i18n/terms";
import { messages as causes } from "./cause-messages";
import { messages as expectations } from "./expectation-messages";

/** How the subject of a check on a file is written, when it is more than a path. */
const OF_FILE = /^(.*?): (?:null$|(contains|lacks) ([^]*))/;

/** A kind that only a newer version knows is shown by its name. */
export function useExpectation(): (check: Check) => { words: string; subject: string } {
  const t = useMessages(expectations);
  const terms = useTerms();

  return ({ kind, subject }) => {
    if (kind === "stopReason") return { words: t("stopReason", { stop: terms.named(subject) }), subject: "" };
    if (kind === "testsPass") return { words: t(subject === "false" ? "testsFail" : "testsPass"), subject: "" };
    if (kind === "answerEquals" && !subject) return { words: t("answerEmpty"), subject };
    if (kind === "called" || kind === "notCalled") {
      const { tool, details } = callIn(subject);
      return { words: t(kind), subject: `${tool} ${details}`.trim() };
    }

    const [, path, demand, text = ""] = (kind === "files" && OF_FILE.exec(subject)) || [];
    if (path === undefined) return { words: t.named(kind), subject };
    if (!demand) return { words: t("fileAbsent"), subject: path };

    return { words: t(demand === "contains" ? "fileContains" : "fileLacks", { path }), subject: text };
  };
}

/** For a cell of a grid, which shows the answer already. */
export function useShortCause(): (check: Check) => string {
  const language = useLanguage();
  const problemText = useProblemText();

  return useCallback((check) => shortCause(check, language, problemText), [language, problemText]);
}

export function shortCause(check: Check, language: Language, inFull: (problem: Problem) => string): string {
  const { problem } = check;
  if (!problem) return "";

  const { code, params } = problem;
  if (code === "expected_completion" || code === "expected_stop")
    return translator(vocabulary, language).named(asText(params.actual));

  const { tool, details } = callIn(asText(params.call));
  const name =
    code === "expected_at_most" ? check.kind : code === "expected_call" && details ? "calledOtherwise" : code;
  const templates: Record<string, string> = causes[language];
  const short = Object.entries({ ...params, tool, reason: params.reason || check.subject }).map(
    ([key, value]) => [key, titleFrom(String(value))] as const,
  );

  return translated(
    { code, params: Object.fromEntries(short), message: titleFrom(inFull(problem)) },
    Object.hasOwn(templates, name) ? templates[name] : undefined,
  );
}

/** An expected call is written as its tool's name, or as JSON if more is asked of it. */
function callIn(text: string): { tool: string; details: string } {
  const parsed = parseJson(text);
  const { tool, ...details } = parsed.ok ? asObject(parsed.value) : {};

  return { tool: asText(tool) || text, details: Object.keys(details).length > 0 ? JSON.stringify(details) : "" };
}
