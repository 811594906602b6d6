// The box that searches a run, with the count of matches and the ways between them.

import { ChevronDown, ChevronUp } from "lucide-react";
import { useMemo, type ReactNode, type Ref } from "react";
import { indexAt } from "../../../journal/dated";
import { patternFor, searchRun } from "../../../views/search";
import { isComposing } from "../../app/keys";
import { IconButton } from "../../controls/Button";
import { TextInput } from "../../controls/TextInput";
import { useMessages } from "../../i18n/catalogue";
import { useMoment } from "../../state/moment";
import { messages } from "../messages";
import { setQuery, usePattern, useWording } from "./state";

export function SearchBox({ query, ref }: { query: string; ref: Ref<HTMLInputElement> }): ReactNode {
  const t = useMessages(messages);
  const { view, cursor, moveTo, run } = useMoment();
  const pattern = usePattern();
  const wording = useWording();

  const matches = useMemo(() => (run && pattern ? searchRun(run.view, pattern, wording) : []), [run, pattern, wording]);
  const index = indexAt(matches, cursor);
  const total = matches.length;
  const count =
    matches[index]?.seq === cursor ? t("matches", { at: index + 1, total }) : t("matchCount", { count: total });

  // The count may lag behind fast typing, but Enter goes by what is in the box.
  function go(direction: 1 | -1): void {
    const typed = patternFor(query);
    const found = typed ? searchRun(view, typed, wording) : [];
    const next = found[indexAt(found, cursor) + 1] ?? found[0];
    const previous = found[indexAt(found, cursor - 1)] ?? found.at(-1);

    moveTo((direction === 1 ? next : previous)?.seq ?? cursor);
  }

  return (
    <>
      <TextInput
        ref={ref}
        autoFocus
        type="search"
        className="h-6.5! w-32!"
        aria-label={t("searchRun")}
        value={query}
        onChange={setQuery}
        onBlur={() => query === "" && setQuery(undefined)}
        onKeyDown={(event) => {
          if (event.key === "Escape") setQuery(undefined);
          if (event.key !== "Enter" || isComposing(event.nativeEvent)) return;

          event.preventDefault();
          go(event.shiftKey ? -1 : 1);
        }}
      />
      <span role="status" className="text-xs tabular-nums">
        {pattern && count}
      </span>
      <IconButton icon={ChevronUp} label={t("previousMatch")} disabled={total === 0} onClick={() => go(-1)} />
      <IconButton icon={ChevronDown} label={t("nextMatch")} disabled={total === 0} onClick={() => go(1)} />
    </>
  );
}
