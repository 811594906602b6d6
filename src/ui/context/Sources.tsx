// The sources of one request: their sizes, what is new, and what was left out and why.

import { clsx } from "clsx";
import { useMemo, useState, type ReactNode } from "react";
import { pretty } from "../../core/json";
import { estimateRequest, messageOf, type SourceInfo, type SourceKind } from "../../core/request";
import { estimateTools } from "../../core/tokens";
import { leftOut, sourceRows } from "../../views/sources";
import { replyOf, type TurnView } from "../../views/turns";
import { Badge } from "../controls/Badge";
import { Button } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { Code } from "../controls/Code";
import type { Tone } from "../controls/tone";
import { VirtualList } from "../controls/VirtualList";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { useCallNames } from "../i18n/terms";
import { forkRun } from "../state/commands";
import { useMoment } from "../state/moment";
import { BudgetBox, BudgetOffer } from "./Budget";
import { bodyOf } from "./MessageList";
import { messages } from "./messages";

interface Row extends Omit<SourceInfo, "kind"> {
  kind: SourceKind | "toolDefinitions";
  text?: () => string;
  mark?: "new" | "changed" | "summarised" | "over_budget" | "switched_off" | "droppedByHook";
}

const tones: Partial<Record<Row["kind"], Tone>> = {
  instructions: "user",
  task: "user",
  input: "user",
  answer: "user",
  toolDefinitions: "neutral",
  reply: "model",
  reflection: "model",
  result: "tool",
};

const MOST_SEGMENTS = 40;
/** A long run leaves out thousands of sources. All are counted, but only the latest are listed. */
const MOST_LEFT_OUT = 50;
const columns = "grid grid-cols-[1.5rem_minmax(0,1fr)_3.25rem_18%_2.75rem] items-center gap-x-2 px-3";
const colourOf = ({ kind }: Row): string => `var(--${tones[kind] ?? "harness"})`;

export default function Sources({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const callName = useCallNames();
  const formats = useFormats();
  const { view, run } = useMoment();
  const [openKey, setOpenKey] = useState<string>();
  const [showsLeftOut, setShowsLeftOut] = useState(false);

  const { request, sent, dropped, missing } = useMemo(() => {
    const found = sourceRows(view, turn);
    const { tools } = found.request;

    const definitions: Row = {
      key: "tools",
      kind: "toolDefinitions",
      priority: "pinned",
      tokens: estimateTools(tools),
      text: () => pretty(tools),
    };
    const included = [
      ...(tools.length > 0 ? [definitions] : []),
      ...found.rows.map(({ source, change }): Row => ({
        ...source,
        mark: change,
        text: () => bodyOf(messageOf(source)),
      })),
    ];
    const all = leftOut(view, turn);
    const latest = all.slice(0, MOST_LEFT_OUT).map(({ reason, ...info }): Row => ({
      ...info,
      mark: reason === "hook" ? "droppedByHook" : reason,
    }));

    // In the order in which they get their room: by priority, and the newest first among equals.
    const pinned = included.filter(({ priority }) => priority === "pinned");
    const ranked = included
      .filter(({ priority }) => priority !== "pinned")
      .reverse()
      .sort((a, b) => Number(b.priority) - Number(a.priority));
    const sorted = [...pinned, ...ranked];

    return { request: found.request, sent: sorted, dropped: latest, missing: all.length };
  }, [view, turn]);
  const rows = showsLeftOut && missing > 0 ? dropped : [...sent, ...dropped];

  const usage = replyOf(turn)?.usage;
  const estimate = estimateRequest(request);
  const counted = usage && !usage.estimated ? usage.input : undefined;
  const used = request.budget
    ? `${counted === undefined ? "≈" : ""}${formats.number(counted ?? estimate)}`
    : formats.tokens(counted ?? estimate, counted === undefined);
  const largest = rows.reduce((most, { tokens }) => Math.max(most, tokens), 1);

  return (
    <>
      <div className="flex shrink-0 flex-wrap items-center gap-x-2 px-3 pt-1.5 text-muted">
        <span className="mr-auto">
          <strong className="font-semibold text-ink">{callName(turn)}</strong>
          {` · ${request.budget ? t("used", { used, budget: formats.tokens(request.budget) }) : used} · ${t(counted === undefined ? "estimate" : "counted")}`}
        </span>
        {run && <BudgetBox />}
      </div>
      {request.budget && estimate > request.budget ? (
        <p className="px-3 text-xs text-harness">{t("beyondBudget")}</p>
      ) : null}
      {request.budget && request.budget < view.settingsAt(turn.seq).limits.contextTokens ? (
        <p className="px-3 text-xs text-muted">{t("fitted")}</p>
      ) : null}
      {run && <BudgetOffer turn={turn} />}

      <div className="mx-3 my-1.5 flex shrink-0 items-center gap-2">
        <div aria-hidden className="flex h-2.5 min-w-0 flex-1 gap-px overflow-hidden rounded bg-neutral-soft">
          {segmentsOf(sent).map((row) => (
            <div
              key={row.key}
              style={{
                width: `${(100 * row.tokens) / Math.max(estimate, request.budget ?? 0)}%`,
                background: colourOf(row),
              }}
            />
          ))}
        </div>
        {missing > 0 && (
          <Button
            size="small"
            className="h-6! text-xs text-failed!"
            title={t("onlyLeftOut")}
            aria-pressed={showsLeftOut}
            onClick={() => setShowsLeftOut(!showsLeftOut)}
          >
            {t("leftOut", { count: missing })}
          </Button>
        )}
      </div>

      <div aria-hidden className={clsx(columns, "shrink-0 text-xs text-muted")}>
        <span className="col-start-2">{t("source")}</span>
        <span>{t("priority")}</span>
        <span>{t("share")}</span>
        <span className="text-right">{t("tokens")}</span>
      </div>

      <VirtualList label={t("source")} count={rows.length} rowHeight={26}>
        {(index) => {
          const row = rows[index] as Row;
          return (
            <SourceRow
              row={row}
              turn={turn}
              largest={largest}
              isOpen={row.key === openKey}
              onToggle={() => setOpenKey(row.key === openKey ? undefined : row.key)}
            />
          );
        }}
      </VirtualList>
      {showsLeftOut && missing > dropped.length && (
        <p className="shrink-0 border-t px-3 py-1 text-muted">{t("latestListed", { count: dropped.length })}</p>
      )}
    </>
  );
}

/** In a long request, neighbours are drawn as one. */
function segmentsOf(rows: Row[]): Row[] {
  const size = Math.ceil(rows.length / MOST_SEGMENTS);
  return rows.flatMap((row, at) =>
    at % size ? [] : { ...row, tokens: rows.slice(at, at + size).reduce((sum, { tokens }) => sum + tokens, 0) },
  );
}

function SourceRow({
  row,
  turn,
  largest,
  isOpen,
  onToggle,
}: {
  row: Row;
  turn: TurnView;
  largest: number;
  isOpen: boolean;
  onToggle: () => void;
}): ReactNode {
  const t = useMessages(messages);
  const formats = useFormats();
  const { view, run } = useMoment();

  const { key, kind, label, priority, tokens, mark, text } = row;
  const name = label ? `${t.named(kind)}: ${label}` : t.named(kind);
  const canSwitch = run && priority !== "pinned" && turn.role === "turn" && (text || mark === "switched_off");

  function include(on: boolean): void {
    const others = view.scenarioAt(turn.seq).sourcesOff?.filter((each) => each !== key) ?? [];
    forkRun(turn.seq, { kind: "settings", patch: { sourcesOff: on ? others : [...others, key] } });
  }

  return (
    <>
      <div className={clsx(columns, "h-6.5")}>
        {run && (
          <Checkbox
            aria-label={t("include", { name })}
            title={t("include", { name })}
            checked={text !== undefined}
            disabled={!canSwitch}
            onChange={include}
          />
        )}
        <button
          type="button"
          aria-expanded={isOpen}
          disabled={!text}
          className="col-start-2 flex h-6 min-w-0 items-center gap-1.5 text-left"
          onClick={onToggle}
        >
          <span className="size-2 shrink-0 rounded-xs" style={{ background: text ? colourOf(row) : "var(--edge)" }} />
          <span className="truncate">{name}</span>
          {mark && <Badge tone={text ? "harness" : "failed"}>{t(mark)}</Badge>}
        </button>
        <span className="text-muted">{priority === "pinned" ? t("pinned") : priority}</span>
        <span
          className="h-1.5 min-w-1 rounded"
          style={{ width: `${(100 * tokens) / largest}%`, background: text ? colourOf(row) : "var(--edge)" }}
        />
        <span className="text-right font-mono text-xs">{formats.number(tokens)}</span>
      </div>
      {isOpen && text && (
        <div className="px-3 pb-1.5">
          <Code text={text()} />
        </div>
      )}
    </>
  );
}
