// A check in plain words: what it expects, and in a few words why it did not pass.

import { useCallback } from "react";
import type { Check } from "../../core/checks";
import { asObject, asText, parseJson } from "../../core/json";
import { titleFrom } from "../../core/shorten";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { useTerms } from "../i18n/terms";
import { messages as causes } from "./cause-messages";
import { messages as expectations } from "./expectation-messages";

/** A kind that only a newer version knows is shown by its name. */
export function useExpectation(): (check: Check) => { words: string; subject: string } {
  const t = useMessages(expectations);
  const terms = useTerms();

  return ({ kind, subject }) => {
    if (kind === "stopReason") return { words: t("stopReason", { stop: terms.named(subject) }), subject: "" };
    if (kind === "testsPass") return { words: t(subject === "false" ? "testsFail" : "testsPass"), subject: "" };
    if (kind === "answerEquals" && !subject) return { words: t("answerEmpty"), subject };

    return { words: t.named(kind), subject };
  };
}

/** For a cell of a grid, which shows the answer already. */
export function useShortCause(): (check: Check) => string {
  const t = useMessages(causes);
  const terms = useTerms();
  const problemText = useProblemText();

  return useCallback(
    ({ kind, subject, outcome, problem, reason }) => {
      const said = (name: string): string => asText(problem?.params[name]);
      const inFull = problem ? problemText(problem) : kind;
      if (outcome === "unjudged") return t("unjudged", { text: titleFrom(inFull) });

      switch (kind) {
        case "answerContains":
        case "answerLacks":
        case "answerEquals":
        case "answerMatches":
        case "answerJson":
        case "files":
          return t(kind, { text: titleFrom(subject) });
        case "called":
        case "notCalled":
        case "calledInOrder": {
          const { tool, isBare } = callIn(said("call") || subject);
          return t(kind === "called" && !isBare ? "calledOtherwise" : kind, { text: tool });
        }
        case "maxSteps":
        case "maxToolCalls":
        case "maxTokens":
          return t(kind, { actual: problem?.params.actual ?? "", limit: subject });
        case "completed":
        case "stopReason":
          return terms.named(said("actual"));
        case "testsPass":
          return t(problem?.code === "expected_tests_fail" ? "testsPassed" : "testsFailed");
        case "rubric":
          return t(kind, { text: titleFrom(reason || subject) });
        case "code":
        case "output":
          return t(kind, { text: titleFrom(said("reason") || inFull) });
        default:
          return titleFrom(inFull);
      }
    },
    [t, terms, problemText],
  );
}

/** An expected call is written as its tool's name, or as JSON if more is asked of it. */
function callIn(text: string): { tool: string; isBare: boolean } {
  const parsed = parseJson(text);
  const { tool, ...details } = parsed.ok ? asObject(parsed.value) : {};

  return { tool: asText(tool) || text, isBare: Object.keys(details).length === 0 };
}
