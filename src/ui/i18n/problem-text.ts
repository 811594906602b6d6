// Puts a Problem into the page's language.

import { useCallback, useEffect } from "react";
import { create } from "zustand";
import { fill, type Problem } from "../../core/problem";
import { useLanguage } from "./language";

const useChinese = create<{ templates?: Map<string, string> }>(() => ({}));

async function loadChinese(): Promise<void> {
  useChinese.setState({ templates: (await import("./chinese-problems")).chineseProblems });
}

/** A problem in an older run lacks any parameter that its code has gained since. */
function fits(template: string, { params }: Problem): boolean {
  return template.match(/\{\w+\}/g)?.every((name) => name.slice(1, -1) in params) ?? true;
}

/** Falls back to English while the Chinese loads, and for a code that only a newer version knows. */
export function useProblemText(): (problem: Problem) => string {
  const isChinese = useLanguage() === "zh";
  const { templates } = useChinese();

  useEffect(() => {
    if (isChinese && !templates) loadChinese().catch(() => {});
  }, [isChinese, templates]);

  return useCallback(
    (problem) => {
      const template = isChinese ? templates?.get(problem.code) : undefined;
      return template && fits(template, problem) ? fill(template, problem.params) : problem.message;
    },
    [isChinese, templates],
  );
}
