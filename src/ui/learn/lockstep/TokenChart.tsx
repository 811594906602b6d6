// Tokens sent and model calls made by each side, round by round. Tool schemas are counted.

import type { ReactNode } from "react";
import { replyOf } from "../../../views/turns";
import { useMessages } from "../../i18n/catalogue";
import { useFormats } from "../../i18n/formats";
import { useLoopTitles } from "../../state/built-ins";
import { messages } from "./messages";
import type { Pair } from "../runs";

const lines = [
  { side: "react", name: "react", colour: "var(--model)", dashes: undefined },
  { side: "calling", name: "function-calling", colour: "var(--tool)", dashes: "5 4" },
] as const;

export function TokenChart({ pair, round, className }: { pair: Pair; round: number; className: string }): ReactNode {
  const t = useMessages(messages);
  const loopTitle = useLoopTitles();
  const formats = useFormats();

  const rounds = pair.frames.filter(({ phase }) => phase === "request");
  const series = lines.map((line) => {
    let seq = 0;
    const totals = rounds.map((frame) => pair[line.side].totalsAt((seq = frame[line.side]?.ending?.seq ?? seq)));
    return { ...line, totals, now: totals[round - 1] };
  });

  const most = Math.max(1, ...series.map(({ totals }) => totals.at(-1)?.input ?? 0));
  const pointsOf = (totals: { input: number }[]): string =>
    [
      "0,100",
      ...totals.map(({ input }, at) => `${(100 * (at + 1)) / rounds.length},${100 - (100 * input) / most}`),
    ].join(" ");
  const isEstimate = pair.react.turns.turns.some((turn) => replyOf(turn)?.usage.estimated);

  return (
    <figure className={`${className} flex flex-col gap-1 overflow-hidden px-3 py-2 max-md:h-48 max-md:flex-none`}>
      <figcaption className="truncate font-semibold">{t(isEstimate ? "chartEstimate" : "chart")}</figcaption>
      <svg
        aria-hidden
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        className="min-h-0 w-full flex-1 overflow-visible border-b fill-none"
      >
        {series.flatMap(({ side, totals, colour, dashes }) =>
          [totals, totals.slice(0, round)].map((shown, layer) => (
            <polyline
              key={`${side}${layer}`}
              points={pointsOf(shown)}
              stroke={colour}
              strokeDasharray={dashes}
              strokeWidth={2.5}
              opacity={layer ? 1 : 0.2}
              vectorEffect="non-scaling-stroke"
            />
          )),
        )}
      </svg>
      {series.map(({ side, name, colour, now }) => (
        <p key={side} className="text-xs font-medium" style={{ color: colour }}>
          {t("series", { name: loopTitle(name), tokens: formats.number(now?.input ?? 0), count: now?.modelCalls ?? 0 })}
        </p>
      ))}
    </figure>
  );
}
