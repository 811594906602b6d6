// Narrows the rows to those that differ or fail, or that hold some text.

import { clsx } from "clsx";
import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { FILTERS, type Filter } from "../../../views/board-filter";
import { useMessages } from "../../i18n/catalogue";
import { messages } from "../messages";
import { filterRows, useRowFilter } from "./filter";

export function Filters({ found }: { found: Record<Filter, number[]> }): ReactNode {
  const t = useMessages(messages);
  const { filter, search } = useRowFilter();

  return (
    <div role="cell" className="flex flex-wrap content-center items-center gap-1 py-1.5 pr-1.5 pl-3">
      {FILTERS.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === filter}
          className="h-6 rounded-[5px] bg-neutral-soft px-1.5 text-xs font-semibold text-neutral tabular-nums ring-line ring-inset not-aria-pressed:ring-1 aria-pressed:bg-ink aria-pressed:text-panel"
          onClick={() => filterRows({ show: name })}
        >
          {t(name, { count: found[name].length })}
        </button>
      ))}
      <label
        className={clsx("relative flex min-w-0 grow items-center", search ? "basis-full" : "basis-7 max-md:basis-18")}
      >
        <Search aria-hidden className="pointer-events-none absolute left-1.5 size-3.5 text-muted" />
        <input
          type="search"
          aria-label={t("search")}
          placeholder={t("search")}
          className={clsx("h-6 w-full min-w-0 rounded-[5px] pl-6 text-xs", search && "bg-panel ring-1 ring-edge")}
          value={search}
          onChange={(event) => filterRows({ search: event.target.value })}
        />
      </label>
    </div>
  );
}
