// The sources of one request: their sizes, what is new, and what was left out and why.

import { clsx } from "clsx";
import { useMemo, useState, type ReactNode } from "react";
import type { TurnView } from "../../views/turns";
import { Button } from "../controls/Button";
import { VirtualList } from "../controls/VirtualList";
import { useMessages } from "../i18n/catalogue";
import { useMoment } from "../state/moment";
import { BudgetBox, BudgetOffer } from "./Budget";
import { CompactSwitch } from "./CompactSwitch";
import { messages } from "./messages";
import { Bar, Remarks, Size } from "./RequestSize";
import { rowsOf, unsentRow, type Row } from "./rows";
import { messages as sourceMessages } from "./source-messages";
import { SourceHeads, SourceRow } from "./SourceRow";

/** A long run leaves out thousands of sources. All are counted, but only the latest are listed. */
const MOST_LEFT_OUT = 50;

/** The sources that were not sent, of which either group can be listed alone. */
type Unsent = "replaced" | "missing";

export default function Sources({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(sourceMessages);
  const { view, run } = useMoment();
  const [opened, setOpened] = useState<{ key: string; turn: TurnView }>();
  const [chosen, setChosen] = useState<Unsent>();

  const found = useMemo(() => rowsOf(view, turn), [view, turn]);
  const { request, isAsWritten, sent, replaced, missing } = found;
  const only = chosen && found[chosen].length > 0 ? chosen : undefined;
  const latest = (group: Unsent): Row[] =>
    group === "replaced"
      ? replaced.slice(0, only ? Infinity : MOST_LEFT_OUT)
      : missing.slice(0, MOST_LEFT_OUT).map((each) => unsentRow(each));
  const rows = only ? latest(only) : [...sent, ...latest("replaced"), ...latest("missing")];
  // A row stays open as the cursor moves, but is scrolled into view only where it was opened.
  const followedKey = opened?.turn === turn ? opened.key : undefined;
  const largest = rows.reduce((most, { tokens }) => Math.max(most, tokens), 1);

  function listOnly(group: Unsent | undefined): void {
    setChosen(group);
    setOpened(undefined);
  }

  const filter = (group: Unsent, title: string, label: string): ReactNode =>
    found[group].length > 0 && (
      <Button
        size="small"
        className={clsx("h-6! text-xs", group === "missing" && "text-failed!")}
        title={title}
        aria-pressed={only === group}
        onClick={() => listOnly(only === group ? undefined : group)}
      >
        {label}
      </Button>
    );

  return (
    <>
      <div className="flex shrink-0 flex-wrap items-center gap-x-2 px-3 pt-1.5 text-muted">
        <Size turn={turn} request={request} />
        {run && <BudgetBox />}
      </div>
      <Remarks turn={turn} found={found} />

      <div className="mx-3 my-1 flex min-h-3.5 shrink-0 flex-wrap items-center gap-x-2 gap-y-1">
        <Bar request={request} rows={sent} />
        {filter("replaced", words("onlyReplaced"), words("replacedCount", { count: replaced.length }))}
        {filter("missing", t("onlyLeftOut"), t("leftOut", { count: missing.length }))}
        {run && !isAsWritten && <CompactSwitch isShort />}
      </div>
      {run && <BudgetOffer turn={turn} />}

      <SourceHeads hasPriority={!isAsWritten} />

      <VirtualList
        key={only}
        label={t("source")}
        count={rows.length}
        rowHeight={26}
        follow={{ index: rows.findIndex(({ key }) => key === followedKey) }}
      >
        {(index) => {
          const row = rows[index] as Row;
          return (
            <SourceRow
              row={row}
              turn={turn}
              largest={largest}
              hasPriority={!isAsWritten}
              isOpen={row.key === opened?.key}
              onToggle={() => setOpened(row.key === opened?.key ? undefined : { key: row.key, turn })}
              onShowReplaced={() => listOnly("replaced")}
            />
          );
        }}
      </VirtualList>
      {only && found[only].length > rows.length && (
        <p className="shrink-0 border-t px-3 py-1 text-muted">{t("latestListed", { count: rows.length })}</p>
      )}
    </>
  );
}
