// The sources of the request at the cursor. Others are folded away to make room for those that are spoken of.

import { use, useLayoutEffect, useMemo, useRef, useState, type ReactNode, type RefObject } from "react";
import { holds } from "../../../views/search";
import type { TurnView } from "../../../views/turns";
import { messages as contextMessages } from "../../context/messages";
import { Bar, Remarks, Size } from "../../context/RequestSize";
import { rowsOf, unsentRow, type Row } from "../../context/rows";
import { nameOf, SourceHeads, SourceRow } from "../../context/SourceRow";
import { Badge } from "../../controls/Badge";
import { Panel } from "../../controls/Panel";
import { useSize } from "../../controls/size";
import { SoughtContext } from "../../controls/sought";
import { useMessages } from "../../i18n/catalogue";
import { useMoment } from "../../state/moment";
import { messages } from "../messages";
import { foldRuns, lastHolders } from "./folding";

/** It bounds the tries at fitting a list, and is more rows than most screens hold. */
const MOST_ROOM = 20;

export function SourceList(): ReactNode {
  const t = useMessages(contextMessages);
  const { view, cursor } = useMoment();
  const turn = view.turnAt(cursor) ?? view.turns.turns[0];

  return turn ? <Request key={turn.seq} turn={turn} /> : <Panel name={t("context")}>{t("noRequest")}</Panel>;
}

function Request({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(contextMessages);
  const { view } = useMoment();
  const found = useMemo(() => rowsOf(view, turn), [view, turn]);
  const { request, isAsWritten, sent, replaced, missing } = found;

  return (
    <Panel name={t("context")} scroll={false} actions={<Size turn={turn} request={request} />}>
      <div className="mx-3 mt-2 mb-1 flex shrink-0 items-center gap-2">
        <Bar request={request} rows={sent} />
        {missing.length > 0 && <Badge tone="failed">{t("leftOut", { count: missing.length })}</Badge>}
      </div>
      <Remarks turn={turn} found={found} />
      <div className="flex min-h-0 flex-1 flex-col pt-1 [--switches:0px]">
        <SourceHeads hasPriority={!isAsWritten} />
        <Rows
          turn={turn}
          rows={[...sent, ...replaced, ...missing.map((each) => unsentRow(each))]}
          hasPriority={!isAsWritten}
        />
      </div>
    </Panel>
  );
}

function Rows({ turn, rows, hasPriority }: { turn: TurnView; rows: Row[]; hasPriority: boolean }): ReactNode {
  const t = useMessages(contextMessages);
  const words = useMessages(messages);
  const sought = use(SoughtContext);

  const labelOf = (row: Row): string => `${nameOf(row, t)} ${row.mark ? t(row.mark) : ""}`;
  const quoted = sought ? lastHolders(sought, rows, (row) => [row.text?.() ?? ""], rows.map(labelOf)) : [];
  const named = rows.filter((row) => holds(labelOf(row), sought));

  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const [showsAll, setShowsAll] = useState(false);
  const isOpen = (row: Row): boolean => choices[row.key] ?? quoted.includes(row);

  const list = useRef<HTMLUListElement>(null);
  // A step that names nothing is taken to be about what has changed.
  const spokenOf = new Set(sought ? [...quoted, ...named] : rows.filter(({ mark }) => mark));
  const room = useRoom(list, rows.length, Object.keys(choices).length === 0);
  const isKept = (row: Row, index: number): boolean =>
    showsAll || spokenOf.size === 0 || spokenOf.has(row) || index < room;
  const largest = Math.max(1, ...rows.map(({ tokens }) => tokens));

  return (
    <ul ref={list} aria-label={t("source")} tabIndex={0} className="focus-inside min-h-0 flex-1 overflow-auto pb-1">
      {foldRuns(rows, isKept).map((each, index) =>
        Array.isArray(each) ? (
          <li key={index} className="pl-8.5">
            <button type="button" className="link min-h-6.5 text-left" onClick={() => setShowsAll(true)}>
              {words("moreSources", { count: each.length })}
            </button>
          </li>
        ) : (
          <li key={each.key}>
            <SourceRow
              row={each}
              turn={turn}
              largest={largest}
              hasPriority={hasPriority}
              isOpen={isOpen(each)}
              onToggle={() => setChoices({ ...choices, [each.key]: !isOpen(each) })}
            />
          </li>
        ),
      )}
    </ul>
  );
}

/** How many of the first rows the list has room for. It takes one away at a time, before any is painted. */
function useRoom(list: RefObject<Element | null>, count: number, isFitted: boolean): number {
  const height = useSize(list)?.height;
  const [tried, setTried] = useState<{ height?: number; room: number }>();
  const room = tried && tried.height === height ? tried.room : Math.min(count, MOST_ROOM);

  useLayoutEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = list.current ?? {};
    if (isFitted && room > 0 && scrollHeight > clientHeight) setTried({ height, room: room - 1 });
  }, [list, isFitted, height, room]);

  return room;
}
