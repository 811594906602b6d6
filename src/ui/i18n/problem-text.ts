// Puts a Problem into the page's language.

import { useCallback, useEffect } from "react";
import { create } from "zustand";
import type { Problem } from "../../core/problem";
import type * as Chinese from "./chinese-causes";
import { useLanguage } from "./language";

const useLoaded = create<{ chinese?: typeof Chinese }>(() => ({}));

async function loadChinese(): Promise<void> {
  useLoaded.setState({ chinese: await import("./chinese-causes") });
}

/** Falls back to English while the Chinese loads, and for a code that only a newer version knows. */
export function useProblemText(): (problem: Problem) => string {
  const chinese = useChinese();
  return useCallback((problem) => chinese?.chineseProblem(problem) ?? problem.message, [chinese]);
}

/** For an English reason that comes without a problem around it, such as why a plan's step failed. */
export function useCauseText(): (cause: string) => string {
  return useChinese()?.chineseCause ?? String;
}

function useChinese(): typeof Chinese | undefined {
  const isChinese = useLanguage() === "zh";
  const { chinese } = useLoaded();

  useEffect(() => {
    if (isChinese && !chinese) loadChinese().catch(() => {});
  }, [isChinese, chinese]);

  return isChinese ? chinese : undefined;
}
