// What each side has cost: a bar in which each piece is one model call, as wide as the tokens that it sent.

import { clsx } from "clsx";
import { Fragment, type ReactNode } from "react";
import { SIDES, tokensSent, type Frame, type SideName } from "../../../views/lockstep";
import { replyOf } from "../../../views/turns";
import { useMessages } from "../../i18n/catalogue";
import { useFormats } from "../../i18n/formats";
import { useLoopTitles } from "../../state/built-ins";
import { messages } from "./messages";
import type { Pair } from "./pair";
import { LOOP_OF } from "./parts";

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

interface TokenChartProps {
  pair: Pair;
  /** Only these are counted. The rest are drawn in grey. */
  seen: Frame[];
  className?: string;
}

export function TokenChart({ pair, seen, className }: TokenChartProps): ReactNode {
  const t = useMessages(messages);
  const loopTitle = useLoopTitles();
  const { frames } = pair;
  const sentIn = (some: Frame[], side: SideName): number[] => tokensSent(some, side, pair[side].view);
  const most = Math.max(1, ...SIDES.map((side) => sum(sentIn(frames, side))));

  return (
    <figure
      className={clsx(
        "grid shrink-0 grid-cols-[auto_1fr] items-center gap-x-3 gap-y-0.5 rounded-panel border bg-panel px-3 py-1.5 md:grid-cols-[auto_auto_1fr]",
        className,
      )}
    >
      <figcaption className="col-span-full text-muted">{t(isEstimated(frames) ? "chartEstimate" : "chart")}</figcaption>
      {SIDES.map((side) => (
        <Fragment key={side}>
          <span className="font-semibold">{loopTitle(LOOP_OF[side])}</span>
          <Cost sent={sentIn(seen, side)} atEnd={sentIn(frames, side)} />
          <Bar tokens={sentIn(frames, side)} made={sentIn(seen, side).length} most={most} />
        </Fragment>
      ))}
    </figure>
  );
}

function Bar({ tokens, made, most }: { tokens: number[]; made: number; most: number }): ReactNode {
  return (
    <div aria-hidden className="flex h-3 max-md:col-span-full">
      {tokens.map((each, index) => (
        <div
          key={index}
          className={clsx("rounded-[3px] border-r-2 border-panel", index < made ? "bg-model" : "bg-line")}
          style={{ width: `${(100 * each) / most}%` }}
        />
      ))}
    </div>
  );
}

/** It is as wide from the start as it will be at the end, so that the bars stand still. */
function Cost({ sent, atEnd }: { sent: number[]; atEnd: number[] }): ReactNode {
  const t = useMessages(messages);
  const { number } = useFormats();
  const costOf = (tokens: number[]): string => t("cost", { count: tokens.length, tokens: number(sum(tokens)) });

  return (
    <span
      data-widest={costOf(atEnd)}
      className="text-right tabular-nums after:invisible after:block after:h-0 after:overflow-hidden after:content-[attr(data-widest)]"
    >
      {costOf(sent)}
    </span>
  );
}

function isEstimated(frames: Frame[]): boolean {
  return frames.some((frame) => SIDES.some((side) => frame[side] && (replyOf(frame[side])?.usage.estimated ?? true)));
}
