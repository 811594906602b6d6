// How large a request is beside its budget: in figures, as a bar, and in words where that is a surprise.

import type { ReactNode } from "react";
import { NO_BUDGET } from "../../core/limits";
import { estimateRequest, type ModelRequest } from "../../core/request";
import { replyOf, type TurnView } from "../../views/turns";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { useCallNames } from "../i18n/terms";
import { useMoment } from "../state/moment";
import { messages } from "./messages";
import { colourOf, type Row, type Rows } from "./rows";
import { messages as sourceMessages } from "./source-messages";

const MOST_SEGMENTS = 40;

export function Size({ turn, request }: { turn: TurnView; request: ModelRequest }): ReactNode {
  const t = useMessages(messages);
  const callName = useCallNames();
  const formats = useFormats();

  const usage = replyOf(turn)?.usage;
  const isEstimate = !usage || usage.estimated;
  const tokens = isEstimate ? estimateRequest(request) : usage.input;
  const budget = budgetOf(request);
  const size = budget
    ? t("used", { used: `${isEstimate ? "≈" : ""}${formats.number(tokens)}`, budget: formats.tokens(budget) })
    : formats.tokens(tokens, isEstimate);

  return (
    <span className="mr-auto">
      <strong className="font-semibold text-ink">{callName(turn)}</strong>
      {` · ${size} · ${t(isEstimate ? "estimate" : "counted")}`}
    </span>
  );
}

/** How the budget bore on this request, where that is not what one would expect. */
export function Remarks({
  turn,
  found: { request, isAsWritten, failure },
}: {
  turn: TurnView;
  found: Rows;
}): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(sourceMessages);
  const { view, moveTo } = useMoment();

  const { budget = Infinity } = request;
  const isOver = estimateRequest(request) > budget;
  const isLowered = budget < view.settingsAt(turn.seq).limits.contextTokens;
  const seeWhy = failure && (
    <Button size="small" onClick={() => moveTo(failure.seq)}>
      {words("seeWhy")}
    </Button>
  );

  return (
    <>
      {isOver && (
        <p className="px-3 text-xs text-harness">{isAsWritten ? words("asWrittenOver") : t("beyondBudget")}</p>
      )}
      {isAsWritten && !isOver && <p className="px-3 text-xs text-muted">{words("asWritten")}</p>}
      {isLowered && <p className="px-3 text-xs text-muted">{t("fitted")}</p>}
      {failure && (
        <Notice tone="harness" className="mx-3 mt-1.5 shrink-0" action={seeWhy}>
          {words("trimmedInstead")}
        </Notice>
      )}
    </>
  );
}

export function Bar({ request, rows }: { request: ModelRequest; rows: Row[] }): ReactNode {
  const whole = Math.max(estimateRequest(request), budgetOf(request) ?? 0);

  return (
    <div aria-hidden className="flex h-2.5 min-w-24 flex-1 gap-px overflow-hidden rounded bg-neutral-soft">
      {segmentsOf(rows).map((row, at) => (
        <div key={at} style={{ width: `${(100 * row.tokens) / whole}%`, background: colourOf(row) }} />
      ))}
    </div>
  );
}

function budgetOf({ budget }: ModelRequest): number | undefined {
  return budget === NO_BUDGET ? undefined : budget;
}

/** In a long request, neighbours are drawn as one. */
function segmentsOf(rows: Row[]): Row[] {
  const size = Math.ceil(rows.length / MOST_SEGMENTS);
  return rows.flatMap((row, at) =>
    at % size ? [] : { ...row, tokens: rows.slice(at, at + size).reduce((sum, { tokens }) => sum + tokens, 0) },
  );
}
