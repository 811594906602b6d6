// A check in plain words: what it expects, and in a few words why it did not pass.

import { useCallback } from "react";
import type { Check } from "../../core/checks";
import { asText } from "../../core/json";
import type { Problem } from "../../core/problem";
import { titleFrom } from "../../core/shorten";
import { translator, useMessages } from "../i18n/catalogue";
import { useLanguage, type Language } from "../i18n/language";
import { messages as vocabulary } from "../i18n/messages";
import { useCauseText } from "../i18n/problem-text";
import { useTerms } from "../i18n/terms";
import { translated } from "../i18n/translated";
import { callIn, expectedCallText, expectedOrderText } from "./call-text";
import { messages as causes } from "./cause-messages";
import { messages as expectations } from "./expectation-messages";
import { useFailureText } from "./failure-text";

/** How the subject of a check on a file is written, when it is more than a path. */
const OF_FILE = /^(.*?): (?:null$|(contains|lacks) ([^]*))/;

/** A kind that only a newer version knows is shown by its name. */
export function useExpectation(): (check: Check) => { words: string; subject: string } {
  const t = useMessages(expectations);
  const terms = useTerms();
  const language = useLanguage();

  return ({ kind, subject }) => {
    if (kind === "stopReason") return { words: t("stopReason", { stop: terms.named(subject) }), subject: "" };
    if (kind === "testsPass") return { words: t(subject === "false" ? "testsFail" : "testsPass"), subject: "" };
    if (kind === "answerEquals" && !subject) return { words: t("answerEmpty"), subject };
    if (kind === "called" || kind === "notCalled")
      return { words: t(kind), subject: expectedCallText(subject, language) };
    if (kind === "calledInOrder") return { words: t(kind), subject: expectedOrderText(subject, language) };

    const [, path, demand, text = ""] = (kind === "files" && OF_FILE.exec(subject)) || [];
    if (path === undefined) return { words: t.named(kind), subject };
    if (!demand) return { words: t("fileAbsent"), subject: path };

    return { words: t(demand === "contains" ? "fileContains" : "fileLacks", { path }), subject: text };
  };
}

/** For a cell of a grid, which shows the answer already. */
export function useShortCause(): (check: Check) => string {
  const language = useLanguage();
  const failureText = useFailureText();
  const causeText = useCauseText();

  return useCallback(
    (check) => shortCause(check, language, failureText, causeText),
    [language, failureText, causeText],
  );
}

export function shortCause(
  check: Check,
  language: Language,
  inFull: (problem: Problem) => string,
  causeText: (cause: string) => string = String,
): string {
  const { problem } = check;
  if (!problem) return "";

  const { code, params } = problem;
  if (code === "expected_completion" || code === "expected_stop")
    return translator(vocabulary, language).named(asText(params.actual));

  const { tool, demands } = callIn(asText(params.call));
  const asksMore = Object.keys(demands).length > 0;
  const name =
    code === "expected_at_most" ? check.kind : code === "expected_call" && asksMore ? "calledOtherwise" : code;
  const templates: Record<string, string> = causes[language];
  const reasons = {
    reason: causeText(asText(params.reason)) || check.subject,
    reasons: causeText(asText(params.reasons)),
  };
  const short = Object.entries({ ...params, tool, ...reasons }).map(
    ([key, value]) => [key, titleFrom(String(value))] as const,
  );

  return translated(
    { code, params: Object.fromEntries(short), message: titleFrom(inFull(problem)) },
    Object.hasOwn(templates, name) ? templates[name] : undefined,
  );
}
