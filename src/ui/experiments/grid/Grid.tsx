// The table: a head of prompts and totals that stays in view, over rows of which only those in view are drawn.

import { useVirtualizer } from "@tanstack/react-virtual";
import { memo, useEffect, useMemo, useRef, useState, type CSSProperties, type ReactNode } from "react";
import { rowAt, rowCount } from "../../../core/trials";
import { filteredRows } from "../../../views/board-filter";
import { useMessages } from "../../i18n/catalogue";
import { messages } from "../messages";
import { useBench } from "../state/bench";
import { addCase } from "../state/edits";
import { CaseCell } from "./CaseCell";
import { CaseEditor } from "./CaseEditor";
import { CasesHead } from "./CasesHead";
import { useRowFilter } from "./filter";
import { Filters } from "./Filters";
import { ResultCell } from "./ResultCell";
import { Totals } from "./Totals";
import { VariantHead } from "./VariantHead";

const ROW_HEIGHT = 120;
const HEAD_ROWS = 2;
const ROW = "grid grid-cols-(--columns) border-b *:min-w-0 *:not-first:border-l";

/** The `tall` variant of the styles. Where the head scrolls away instead, rows above the list's offset are in view. */
const headStays = matchMedia("(min-height: 48rem) and (min-width: 48rem)");

/** By experiment, so that Back from a run returns to its row. */
const offsets = new Map<string, number>();

/** The row whose editor is open, or was last. */
interface Editing {
  row: number;
  isOpen: boolean;
  /** Only until it has had it, since a row is drawn anew whenever it scrolls back into view. */
  takesFocus: boolean;
}

export function Grid(): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { stored, experiment, scenarios, board, titles } = bench;
  const { filter, search } = useRowFilter();
  const [editing, setEditing] = useState<Editing>();
  const edited = editing?.isOpen ? editing.row : undefined;

  const found = useMemo(() => {
    // Filling each task in would cost more than the rest of a search, and the values are searched anyway.
    const headings = scenarios.map(({ task }, index) => `${titles[index]}\n${task.replace(/\{\{.*?\}\}/g, "\n")}`);
    return filteredRows(experiment, board, search, headings);
  }, [experiment, scenarios, board, search, titles]);
  // An edit takes a row's results away, and that must not take the row from under the user's hands.
  const isHeld = edited !== undefined && edited < rowCount(experiment) && !found[filter].includes(edited);
  const rows = isHeld ? [...found[filter], edited].sort((a, b) => a - b) : found[filter];

  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: (place) => rows[place] ?? place,
    estimateSize: () => ROW_HEIGHT,
    initialOffset: offsets.get(stored.id),
    overscan: headStays.matches ? 1 : 6,
    useFlushSync: false,
  });

  const [added, setAdded] = useState<{ place: number }>();
  useEffect(() => added && list.scrollToIndex(added.place, { align: "start" }), [list, added]);

  function add(): void {
    const row = addCase(bench);
    setEditing({ row, isOpen: true, takesFocus: true });
    setAdded({ place: found[filter].filter((each) => each < row).length });
  }

  const shown = list.getVirtualItems();

  return (
    <div
      ref={scroller}
      className="relative min-h-0 flex-1 overflow-auto rounded-panel border bg-panel [overflow-anchor:none]"
      onFocus={() => setEditing((now) => (now?.takesFocus ? { ...now, takesFocus: false } : now))}
      onScroll={({ currentTarget }) => offsets.set(stored.id, currentTarget.scrollTop)}
    >
      <div
        role="table"
        className="[--cases:9.5rem] [--variant:12rem] md:[--cases:18rem] md:[--variant:15rem]"
        aria-label={t("results")}
        aria-rowcount={rows.length + HEAD_ROWS}
        style={widthsFor(experiment.variants.length)}
      >
        <div role="rowgroup" className="top-0 z-10 bg-panel contents tall:sticky tall:block">
          <div role="row" aria-rowindex={1} className={ROW}>
            <CasesHead onAdd={add} />
            {experiment.variants.map((_, variant) => (
              <VariantHead key={variant} index={variant} />
            ))}
          </div>
          <div role="row" aria-rowindex={2} className={`${ROW} sticky top-0 z-10 bg-page`}>
            <Filters found={found} />
            {experiment.variants.map((_, variant) => (
              <Totals key={variant} variant={variant} />
            ))}
          </div>
        </div>

        <div
          role="rowgroup"
          className="**:scroll-mt-20 tall:**:scroll-mt-80"
          style={{ height: list.getTotalSize(), paddingTop: shown[0]?.start }}
        >
          {shown.map(({ key, index }) => (
            <div
              key={key}
              ref={list.measureElement}
              role="row"
              aria-rowindex={index + HEAD_ROWS + 1}
              data-index={index}
              className={ROW}
            >
              <Cells row={rows[index] as number} editing={editing} onEdit={setEditing} />
            </div>
          ))}
        </div>
      </div>
      {rows.length === 0 && (
        <p className="sticky left-0 p-8 text-center text-muted">
          {t(rowCount(experiment) > 0 ? "noMatch" : "noCases")}
        </p>
      )}
    </div>
  );
}

interface CellsProps {
  row: number;
  editing: Editing | undefined;
  onEdit: (editing?: Editing) => void;
}

/** A scroll draws only the rows that it brings into view. */
const Cells = memo(function Cells({ row, editing, onEdit }: CellsProps): ReactNode {
  const { experiment } = useBench();
  const { isOpen = false, takesFocus = false } = editing?.row === row ? editing : {};
  const toggle = (): void => onEdit({ row, isOpen: !isOpen, takesFocus: true });

  return (
    <>
      {isOpen && experiment.cases ? (
        <CaseEditor
          index={rowAt(experiment, row).case}
          takesFocus={takesFocus}
          onDone={toggle}
          onRemoved={() => onEdit()}
        />
      ) : (
        <CaseCell row={row} takesFocus={takesFocus} onEdit={toggle} />
      )}
      {experiment.variants.map((_, variant) => (
        <ResultCell key={variant} row={row} variant={variant} />
      ))}
    </>
  );
});

function widthsFor(variants: number): CSSProperties {
  return {
    "--columns": `minmax(var(--cases), 1.1fr) repeat(${variants}, minmax(var(--variant), 2fr))`,
    minWidth: `calc(var(--cases) + ${variants} * var(--variant))`,
  } as CSSProperties;
}
