// One source in the Context panel: its switch, its size and, once opened, its text.

import { clsx } from "clsx";
import { useMemo, type ReactNode } from "react";
import type { Spared } from "../../views/spared";
import type { SummaryView } from "../../views/summaries";
import { endOf, type TurnView } from "../../views/turns";
import { Badge } from "../controls/Badge";
import { Button } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { Code } from "../controls/Code";
import { useMessages, type Translate } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { forkRun } from "../state/commands";
import { useMoment } from "../state/moment";
import { messages } from "./messages";
import { colourOf, type Row } from "./rows";
import { messages as sourceMessages } from "./source-messages";

/** On a phone the bars give way to the names. A list with no switches sets `--switches` to take back their column. */
function columnsOf(hasPriority: boolean): string {
  return clsx(
    "grid items-center gap-x-2 px-3",
    hasPriority
      ? "grid-cols-[var(--switches,1.5rem)_minmax(0,1fr)_2.75rem_2.75rem] sm:grid-cols-[var(--switches,1.5rem)_minmax(0,1fr)_3.25rem_14%_2.75rem]"
      : "grid-cols-[var(--switches,1.5rem)_minmax(0,1fr)_2.75rem] sm:grid-cols-[var(--switches,1.5rem)_minmax(0,1fr)_14%_2.75rem]",
  );
}

export function SourceHeads({ hasPriority }: { hasPriority: boolean }): ReactNode {
  const t = useMessages(messages);

  return (
    <div aria-hidden className={clsx(columnsOf(hasPriority), "shrink-0 text-xs text-muted")}>
      <span className="col-start-2">{t("source")}</span>
      {hasPriority && <span>{t("priority")}</span>}
      <span className="max-sm:hidden">{t("share")}</span>
      <span className="text-right">{t("tokens")}</span>
    </div>
  );
}

export function nameOf({ kind, label }: Row, t: Translate<typeof messages.en>): string {
  return label ? `${t.named(kind)}: ${label}` : t.named(kind);
}

interface SourceRowProps {
  row: Row;
  turn: TurnView;
  /** The tokens of the row whose bar is full. */
  largest: number;
  hasPriority: boolean;
  isOpen: boolean;
  onToggle: () => void;
  /** There is none where what a summary replaced is listed already. */
  onShowReplaced?: () => void;
}

export function SourceRow({
  row,
  turn,
  largest,
  hasPriority,
  isOpen,
  onToggle,
  onShowReplaced,
}: SourceRowProps): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(sourceMessages);
  const formats = useFormats();
  const { view, run } = useMoment();

  const { key, priority, tokens, isSent, mark, text, summary } = row;
  const name = nameOf(row, t);
  const spared = useMemo(() => row.spared?.(), [row]);
  const canSwitch = priority !== "pinned" && turn.role === "turn" && (isSent || mark === "switched_off");

  function include(on: boolean): void {
    const others = view.scenarioAt(turn.seq).sourcesOff?.filter((each) => each !== key) ?? [];
    forkRun(turn.seq, { kind: "settings", patch: { sourcesOff: on ? others : [...others, key] } });
  }

  return (
    <>
      <div className={clsx(columnsOf(hasPriority), "h-6.5")}>
        {run && (
          <Checkbox
            aria-label={t("include", { name })}
            title={t("include", { name })}
            checked={isSent}
            disabled={!canSwitch}
            onChange={include}
          />
        )}
        <button
          type="button"
          aria-expanded={isOpen}
          disabled={!text}
          className="col-start-2 flex h-6 min-w-0 items-center gap-1.5 overflow-hidden text-left"
          onClick={onToggle}
        >
          <span className="size-2 shrink-0 rounded-xs" style={{ background: colourOf(row) }} />
          <span className="truncate">{name}</span>
          {mark && <Badge tone={isSent ? "harness" : text ? "neutral" : "failed"}>{t(mark)}</Badge>}
          {summary && summary.saved > 0 && <Badge tone="model">{words("saves", { count: summary.saved })}</Badge>}
          {spared && <Badge tone="tool">{words("spared", { count: spared.tokens })}</Badge>}
        </button>
        {hasPriority && <span className="text-muted">{priority === "pinned" ? t("pinned") : priority}</span>}
        <span
          className="h-1.5 min-w-1 rounded max-sm:hidden"
          style={{ width: `${(100 * tokens) / largest}%`, background: colourOf(row) }}
        />
        <span className="text-right font-mono text-xs">{formats.number(tokens)}</span>
      </div>
      {isOpen && text && (
        <div className="flex flex-col gap-1.5 px-3 pb-1.5">
          <Code text={text()} />
          {summary && <SummaryFacts summary={summary} onShowReplaced={onShowReplaced} />}
          {spared && <SparedFacts spared={spared} />}
        </div>
      )}
    </>
  );
}

function SummaryFacts({ summary, onShowReplaced }: { summary: SummaryView; onShowReplaced?: () => void }): ReactNode {
  const t = useMessages(sourceMessages);
  const formats = useFormats();
  const { moveTo } = useMoment();

  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <p className="mr-auto text-muted">
        {t("replaces", { count: summary.replaced.size, tokens: formats.number(summary.tokens) })}
      </p>
      {onShowReplaced && summary.replaced.size > 0 && (
        <Button size="small" onClick={onShowReplaced}>
          {t("showReplaced")}
        </Button>
      )}
      <Button size="small" onClick={() => moveTo(endOf(summary.call))}>
        {t("goToSummary")}
      </Button>
    </div>
  );
}

function SparedFacts({ spared: { turns, tokens, seq } }: { spared: Spared }): ReactNode {
  const t = useMessages(sourceMessages);
  const formats = useFormats();
  const { moveTo } = useMoment();

  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <p className="grow basis-48 text-muted">{t("sparedBy", { count: turns, tokens: formats.number(tokens) })}</p>
      <Button size="small" onClick={() => moveTo(seq)}>
        {t("goToAgent")}
      </Button>
    </div>
  );
}
