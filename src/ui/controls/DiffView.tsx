// The change between two texts, as numbered lines.

import { clsx } from "clsx";
import { useMemo, useState, type ReactNode } from "react";
import { useMessages } from "../i18n/catalogue";
import { diffRows, type DiffRow } from "./diff-rows";
import { FoldButtons, Folded } from "./Folded";
import { messages } from "./messages";
import { toneClasses } from "./tone";

const looks = {
  same: { sign: "", classes: "text-muted" },
  removed: { sign: "-", classes: toneClasses.failed },
  added: { sign: "+", classes: toneClasses.passed },
};

interface DiffViewProps {
  before: string;
  after: string;
  /** How many rows show before the fold. */
  lines?: number;
  className?: string;
}

export function DiffView({ before, after, lines = 24, className }: DiffViewProps): ReactNode {
  const t = useMessages(messages);
  const [extra, setExtra] = useState(0);
  const { rows, coarse } = useMemo(() => diffRows(before, after), [before, after]);

  const shown = rows.slice(0, lines + extra);
  const hiddenLines = rows.length - shown.length;
  const endingChanged = before !== "" && after !== "" && before.endsWith("\n") !== after.endsWith("\n");

  return (
    <div className={clsx("min-w-0 py-1 text-xs", className)}>
      {rows.length === 0 && <p className="px-2.5 text-muted">{t("noChanges")}</p>}
      {coarse && <p className="px-2.5 pb-1 text-muted">{t("coarseDiff")}</p>}

      <div className="grid grid-cols-[auto_auto_minmax(0,1fr)] font-mono leading-5">
        {shown.map((row, index) => (
          <Row key={index} row={row} remark={endingChanged && !row.text.endsWith("\n") && t("noFinalNewline")} />
        ))}
      </div>

      <div className="px-2.5">
        <FoldButtons more={hiddenLines > 0} hiddenLines={hiddenLines} extra={extra} onChange={setExtra} />
      </div>
    </div>
  );
}

function Row({ row, remark }: { row: DiffRow; remark: ReactNode }): ReactNode {
  const { sign, classes } = looks[row.kind];

  return (
    <div
      className={clsx(
        "col-span-3 grid grid-cols-subgrid px-2.5",
        classes,
        row.afterGap && "mt-1 border-t border-dashed pt-1",
      )}
    >
      <span className="text-right select-none">{row.line}</span>
      <span className="w-5.5 text-center select-none">{sign}</span>
      <div>
        <Folded text={row.text.replace(/\r?\n$/, "")} lines={4} />
        {remark && <span className="font-sans italic select-none">{remark}</span>}
      </div>
    </div>
  );
}
