// Why a check failed, in full and for a person: stops by their names, limits in words, and calls as code writes them.

import { useCallback } from "react";
import { asWritten } from "../../core/json";
import type { Problem } from "../../core/problem";
import { translator } from "../i18n/catalogue";
import { useLanguage, type Language } from "../i18n/language";
import { messages as vocabulary } from "../i18n/messages";
import { useCauseText, useProblemText } from "../i18n/problem-text";
import { expectedCallText, madeCallsText } from "./call-text";
import { messages as expectations } from "./expectation-messages";
import { messages } from "./failure-messages";

const BUDGETS = ["maxSteps", "maxToolCalls", "maxTokens"] as const;

/** Takes the place of `useProblemText` wherever the problem may be a check's. */
export function useFailureText(): (problem: Problem) => string {
  const language = useLanguage();
  const problemText = useProblemText();
  const causeText = useCauseText();

  return useCallback(
    (problem) => reworded(problem, language, causeText) ?? problemText(problem),
    [language, problemText, causeText],
  );
}

/** Nothing, for a problem whose own message reads well. */
export function reworded(
  { code, params }: Problem,
  language: Language,
  causeText: (cause: string) => string,
): string | undefined {
  const t = translator(messages, language);
  const terms = translator(vocabulary, language);
  const param = (name: string): string => asWritten(params[name]);

  switch (code) {
    case "expected_completion":
    case "expected_stop": {
      const stops = { expected: terms.named(param("expected")), actual: terms.named(param("actual")) };
      return t(code, { ...stops, cause: causeText(param("cause")) }).trim();
    }
    case "expected_call":
    case "expected_order":
    case "unexpected_call":
      return t(code, {
        call: expectedCallText(param("call"), language),
        made: madeCallsText(param("actual"), language),
      });
    case "expected_call_to_run":
      return t(code, { call: expectedCallText(param("call"), language), reason: causeText(param("reason")) });
    case "expected_other_result":
    case "expected_other_than_error":
      return t(code, { call: expectedCallText(param("call"), language), actual: param("actual") });
    case "expected_answer":
      return param("actual") ? undefined : t(code, { text: param("text") });
    case "expected_at_most": {
      const budget = BUDGETS.find((each) => each === params.what);
      return budget && t(budget, { limit: param("limit"), actual: param("actual") });
    }
    case "check_missed_variously":
      return t(code, {
        check: translator(expectations, language).named(param("kind")),
        reason: causeText(param("reason")),
      });
    default:
      return undefined;
  }
}
