// Puts a Problem into the page's language.

import { useCallback, useEffect } from "react";
import { create } from "zustand";
import { fill, type Problem } from "../../core/problem";
import { useLanguage } from "./language";

const useChinese = create<{ templates?: Map<string, string> }>(() => ({}));

async function loadChinese(): Promise<void> {
  useChinese.setState({ templates: (await import("./chinese-problems")).chineseProblems });
}

/** A problem in an older run lacks any parameter that its code has gained since, and then keeps its English. */
export function translated({ params, message }: Problem, template: string | undefined): string {
  const lacksOne = template?.match(/\{\w+\}/g)?.some((name) => !(name.slice(1, -1) in params));
  if (!template || lacksOne) return message;

  // A mistake in a user's own loop keeps its code, and gains its line only in the English message.
  const lacksLine = !template.includes("{line}") && message.startsWith(`Line ${params.line}: `);
  return fill(lacksLine ? `第 {line} 行：${template}` : template, params);
}

/** Falls back to English while the Chinese loads, and for a code that only a newer version knows. */
export function useProblemText(): (problem: Problem) => string {
  const isChinese = useLanguage() === "zh";
  const { templates } = useChinese();

  useEffect(() => {
    if (isChinese && !templates) loadChinese().catch(() => {});
  }, [isChinese, templates]);

  return useCallback(
    (problem) => translated(problem, isChinese ? templates?.get(problem.code) : undefined),
    [isChinese, templates],
  );
}
