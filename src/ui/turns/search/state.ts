// The search of the open run, which the panel's header and its list share.

import { useDeferredValue, useMemo } from "react";
import { create } from "zustand";
import { patternFor, type Wording } from "../../../views/search";
import { useMessages } from "../../i18n/catalogue";
import { useProblemText } from "../../i18n/problem-text";
import { messages } from "../messages";
import { decisionOf } from "../PlannerRow";
import { refusalHeading } from "../TurnAlerts";

/** There is no query while the search is closed. */
export const useSearch = create<{ query?: string }>(() => ({}));

export function setQuery(query: string | undefined): void {
  useSearch.setState({ query });
}

export function usePattern(): RegExp | undefined {
  const query = useDeferredValue(useSearch((search) => search.query) ?? "");
  return useMemo(() => patternFor(query), [query]);
}

export function useWording(): Wording {
  const t = useMessages(messages);
  const problem = useProblemText();

  return useMemo(
    () => ({
      problem,
      decision: (turn) => (turn.role === "planner" ? decisionOf(turn, t) : ""),
      refusal: (turn) => t(refusalHeading(turn)),
    }),
    [problem, t],
  );
}
