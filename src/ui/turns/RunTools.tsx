// Ways to find a place in a run: its findings, its errors and its text.

import { ChevronDown, ChevronUp, CircleAlert, Lightbulb, Search } from "lucide-react";
import { useDeferredValue, useMemo, useRef, useState, type ReactNode } from "react";
import { findingsOf } from "../../views/findings";
import { indexAt, type Dated } from "../../views/history";
import { searchRun } from "../../views/search";
import { isComposing, useKey } from "../app/keys";
import { Badge } from "../controls/Badge";
import { Button, IconButton } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { useTerms } from "../i18n/terms";
import { useMoment } from "../state/moment";
import { messages } from "./messages";

const MOST_FINDINGS = 200;

export default function RunTools(): ReactNode {
  const t = useMessages(messages);
  const { view, cursor, moveTo, run } = useMoment();
  const [query, setQuery] = useState<string>();
  const box = useRef<HTMLInputElement>(null);

  const wanted = useDeferredValue(query ?? "");
  const matches = useMemo(() => (run ? searchRun(run.view, wanted) : []), [run, wanted]);
  const goToNext = (events: Dated[]): void => moveTo((events[indexAt(events, cursor) + 1] ?? events[0])?.seq ?? cursor);

  const goToPrevious = (): void => moveTo((matches[indexAt(matches, cursor - 1)] ?? matches.at(-1))?.seq ?? cursor);

  useKey("Mod+f", t("searchRun"), () => {
    setQuery(query ?? "");
    box.current?.select();
  });
  useKey("e", t("nextError"), () => goToNext(view.errors));

  if (query !== undefined) {
    return (
      <>
        <TextInput
          ref={box}
          autoFocus
          type="search"
          className="h-6.5! w-36!"
          aria-label={t("searchRun")}
          value={query}
          onChange={setQuery}
          onBlur={() => query === "" && setQuery(undefined)}
          onKeyDown={(event) => {
            if (event.key === "Escape") setQuery(undefined);
            if (event.key === "Enter" && !isComposing(event.nativeEvent)) goToNext(matches);
          }}
        />
        <span className="text-xs tabular-nums">
          {t("matches", { at: indexAt(matches, cursor) + 1, total: matches.length })}
        </span>
        <IconButton
          icon={ChevronUp}
          label={t("previousMatch")}
          disabled={matches.length === 0}
          onClick={goToPrevious}
        />
        <IconButton
          icon={ChevronDown}
          label={t("nextMatch")}
          disabled={matches.length === 0}
          onClick={() => goToNext(matches)}
        />
      </>
    );
  }

  return (
    <>
      <Findings />
      {view.errors.length > 0 && (
        <IconButton icon={CircleAlert} label={t("nextError")} onClick={() => goToNext(view.errors)} />
      )}
      <IconButton icon={Search} label={t("search")} onClick={() => setQuery("")} />
    </>
  );
}

function Findings(): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const problemText = useProblemText();
  const { view, moveTo, run } = useMoment();
  const [isOpen, setIsOpen] = useState(false);

  // They take a pass over the whole run, which the rest of the page need not wait for.
  const rested = useDeferredValue(run?.state === "running" ? null : run, null);
  const findings = useMemo(() => (rested ? findingsOf(rested.view) : []), [rested]);
  if (findings.length === 0) return null;

  return (
    <>
      <Button size="small" icon={Lightbulb} className="text-harness!" onClick={() => setIsOpen(true)}>
        {t("findings", { count: findings.length })}
      </Button>
      {isOpen && (
        <Dialog title={t("findingsTitle")} onClose={() => setIsOpen(false)}>
          {findings.slice(0, MOST_FINDINGS).map(({ seq, problem }, index) => (
            <button
              key={index}
              type="button"
              className="flex gap-2 rounded-control border p-2 text-left hover:bg-neutral-soft"
              onClick={() => {
                moveTo(seq);
                setIsOpen(false);
              }}
            >
              <Badge tone="model">{terms("turn", { number: view.turnAt(seq)?.number ?? 0 })}</Badge>
              <span className="min-w-0 wrap-anywhere">{problemText(problem)}</span>
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
