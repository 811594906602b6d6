// One frame of both protocols: ReAct on the left, function calling on the right, the loop and its cost between.

import type { ReactNode } from "react";
import type { Frame } from "../../../views/lockstep";
import { StopBadge } from "../../controls/StopBadge";
import { useMessages } from "../../i18n/catalogue";
import { useTerms } from "../../i18n/terms";
import { useLoopTitles } from "../../state/built-ins";
import { CallingPhase } from "./CallingPhase";
import { excerptOf } from "../loop-source";
import { messages } from "./messages";
import { Caption } from "./parts";
import { ReactPhase } from "./ReactPhase";
import { Ring } from "./Ring";
import type { Pair } from "../runs";
import { TokenChart } from "./TokenChart";

const card = "rounded-panel border bg-panel";

export function Lockstep({ pair, frame }: { pair: Pair; frame: Frame }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();

  return (
    <div className="grid min-h-0 flex-1 grid-cols-1 gap-2 md:grid-cols-[minmax(0,5fr)_minmax(0,3fr)_minmax(0,5fr)] md:grid-rows-[minmax(0,1fr)]">
      <Side side="react" pair={pair} frame={frame} />
      <div className="flex min-h-0 flex-col gap-2 max-md:order-last">
        <Ring
          className={`${card} min-h-0 flex-1 p-2 max-md:h-48 max-md:flex-none`}
          phase={frame.phase}
          title={terms("turn", { number: frame.round })}
          subtitle={t("roundOf", { total: pair.frames.at(-1)?.round ?? 1 })}
        />
        <TokenChart className={`${card} min-h-0 flex-1`} pair={pair} round={frame.round} />
      </div>
      <Side side="calling" pair={pair} frame={frame} />
    </div>
  );
}

function Side({ side, pair, frame }: { side: "react" | "calling"; pair: Pair; frame: Frame }): ReactNode {
  const t = useMessages(messages);
  const loopTitle = useLoopTitles();
  const view = pair[side];
  const turn = frame[side];
  const { phase } = frame;

  const name = loopTitle(side === "react" ? "react" : "function-calling");
  const hasEnded = pair.frames.findLast((each) => each[side])?.round ?? 0;
  const isOver = frame.round > hasEnded || frame === pair.frames.at(-1);
  const Body = side === "react" ? ReactPhase : CallingPhase;

  return (
    <section aria-label={name} className={`${card} flex min-h-0 flex-col overflow-hidden`}>
      <header className="flex shrink-0 items-baseline justify-between gap-2 border-b px-3 py-1.5">
        <h3 className="shrink-0 text-[1rem] font-bold">{name}</h3>
        <span className="truncate text-muted in-[.presenting]:hidden">
          {t(side === "react" ? "reactTools" : "callingTools")}
        </span>
      </header>

      <div
        key={`${frame.round}${phase}`}
        tabIndex={0}
        className="focus-inside flex min-h-0 flex-1 flex-col gap-1.5 overflow-auto px-3 py-2 *:shrink-0"
      >
        {turn ? (
          <Body view={view} turn={turn} phase={phase} />
        ) : (
          <p className="text-muted">{t(isOver ? "ended" : "waits")}</p>
        )}
        {isOver && (
          <div>
            <StopBadge reason={view.stop?.reason} warning={view.warnings[0]?.code} />
          </div>
        )}
      </div>

      {turn && (
        <div className="shrink-0 border-t bg-neutral-soft py-1 font-mono text-xs">
          <div className="sr-only">
            <Caption>{t("source")}</Caption>
          </div>
          {excerptOf(side, phase).map(({ number, text, phase: performs }) => (
            <p
              key={number}
              aria-current={performs === phase || undefined}
              title={text}
              className="truncate px-3 whitespace-pre text-muted in-[.presenting]:whitespace-pre-wrap not-aria-[current]:in-[.presenting]:hidden aria-[current]:bg-harness-soft aria-[current]:text-ink"
            >
              {`${number}  ${text}`}
            </p>
          ))}
        </div>
      )}
    </section>
  );
}
