// Which rows are shown. The address holds it, so Back from a run and a reload return to the same rows.

import { FILTERS, type Filter } from "../../../views/board-filter";
import { navigate, useRoute } from "../../app/router";

export function useRowFilter(): { filter: Filter; search: string } {
  const { show, search = "" } = useRoute((route) => route.params);
  return { filter: FILTERS.find((name) => name === show) ?? "all", search };
}

export function filterRows(change: { show: Filter } | { search: string }): void {
  const route = useRoute.getState();
  const { show, search } = { ...route.params, ...change } as Record<string, string | undefined>;

  navigate(
    { ...route, params: { show: show === "all" ? undefined : show, search: search || undefined } },
    { replace: true },
  );
}
