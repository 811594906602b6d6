// Ways to find a place in a run: its findings, its errors and its text.

import { CircleAlert, Lightbulb, Search } from "lucide-react";
import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { indexAt } from "../../journal/dated";
import { findingsOf } from "../../views/findings";
import { useKey } from "../app/keys";
import { Badge } from "../controls/Badge";
import { Button, IconButton } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { useTerms } from "../i18n/terms";
import { useMoment } from "../state/moment";
import { messages } from "./messages";
import { SearchBox } from "./search/SearchBox";
import { setQuery, useSearch } from "./search/state";

const MOST_FINDINGS = 200;

export default function RunTools(): ReactNode {
  const t = useMessages(messages);
  const { view, cursor, moveTo } = useMoment();
  const { query } = useSearch();
  const box = useRef<HTMLInputElement>(null);

  const { errors } = view;
  const goToError = (): void => moveTo((errors[indexAt(errors, cursor) + 1] ?? errors[0])?.seq ?? cursor);

  // A search ends with its run.
  useEffect(() => () => setQuery(undefined), []);
  useKey("Mod+f", t("searchRun"), () => {
    setQuery(query ?? "");
    box.current?.select();
  });
  useKey("e", t("nextError"), goToError);

  if (query !== undefined) return <SearchBox ref={box} query={query} />;

  return (
    <>
      <Findings />
      {errors.length > 0 && <IconButton icon={CircleAlert} label={t("nextError")} onClick={goToError} />}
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
