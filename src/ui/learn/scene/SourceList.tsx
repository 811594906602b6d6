// The sources of the request at the cursor. Those that the narration speaks of stand out from a long list.

import { use, useMemo, useState, type ReactNode } from "react";
import { holds } from "../../../views/search";
import type { TurnView } from "../../../views/turns";
import { messages as contextMessages } from "../../context/messages";
import { Bar, Remarks, Size } from "../../context/RequestSize";
import { rowsOf, type Row } from "../../context/rows";
import { nameOf, SourceHeads, SourceRow } from "../../context/SourceRow";
import { Badge } from "../../controls/Badge";
import { Panel } from "../../controls/Panel";
import { SoughtContext } from "../../controls/sought";
import { useMessages } from "../../i18n/catalogue";
import { useMoment } from "../../state/moment";
import { messages } from "../messages";
import { foldRuns } from "./fold-runs";

/** As many as a projector has room for, with none of them open. */
const MOST_UNFOLDED = 12;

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
      <div className="flex min-h-0 flex-col pt-1 [--switches:0px]">
        <SourceHeads hasPriority={!isAsWritten} />
        <Rows turn={turn} rows={[...sent, ...replaced, ...missing]} hasPriority={!isAsWritten} />
      </div>
    </Panel>
  );
}

function Rows({ turn, rows, hasPriority }: { turn: TurnView; rows: Row[]; hasPriority: boolean }): ReactNode {
  const t = useMessages(contextMessages);
  const words = useMessages(messages);
  const sought = use(SoughtContext);

  const labelOf = (row: Row): string => `${nameOf(row, t)} ${row.mark ? t(row.mark) : ""}`;
  const quoted = rowsQuoted(rows, labelOf, sought);
  const named = rows.filter((row) => holds(labelOf(row), sought));

  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const [showsAll, setShowsAll] = useState(false);
  const isOpen = (row: Row): boolean => choices[row.key] ?? quoted.includes(row);

  const isLong = rows.length > MOST_UNFOLDED || quoted.length > 0;
  const folds = isLong && !showsAll && quoted.length + named.length > 0;
  const largest = Math.max(1, ...rows.map(({ tokens }) => tokens));

  return (
    <ul aria-label={t("source")} tabIndex={0} className="focus-inside min-h-0 overflow-auto pb-1">
      {foldRuns(rows, (row) => !folds || quoted.includes(row) || named.includes(row)).map((each, index) =>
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

/** For each sought text that no row's label has, the last row that has it inside. */
function rowsQuoted(rows: Row[], labelOf: (row: Row) => string, sought: RegExp | undefined): Row[] {
  const matchesIn = (text = ""): string[] => (sought && text.match(sought)) ?? [];
  const rowOfText = new Map(rows.flatMap((row) => matchesIn(row.text?.()).map((match) => [match, row] as const)));
  for (const match of rows.flatMap((row) => matchesIn(labelOf(row)))) rowOfText.delete(match);

  return [...rowOfText.values()];
}
