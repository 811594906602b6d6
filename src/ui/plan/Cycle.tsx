// A loop's five phases on a ring, with the current one lit and the data on its way to it.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { PHASES, type Phase } from "../../views/phases";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { messages } from "./messages";

const RADIUS = 78;
const TURN = 360 / PHASES.length;

const colours = { request: "user", reply: "model", parse: "harness", execute: "tool", observe: "passed" };

interface CycleProps {
  phase?: Phase;
  title?: string;
  subtitle?: string;
  /** For stepping by hand. Where the cursor is dragged, a moving dot would only lag. */
  glides?: boolean;
  className?: string;
}

export function Cycle({ phase, title, subtitle, glides, className }: CycleProps): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const current = phase ? PHASES.indexOf(phase) : -1;

  return (
    <svg
      role="img"
      aria-label={`${t("cycle")}${phase ? `: ${terms(phase)}` : ""}`}
      viewBox="-118 -96 236 180"
      className={className}
    >
      <circle r={RADIUS} className="fill-none stroke-line" strokeWidth={3} />
      <circle
        r={RADIUS}
        pathLength={PHASES.length}
        transform="rotate(-90)"
        className={clsx("fill-none stroke-ink", glides && "transition-[stroke-dasharray] duration-500")}
        style={{ strokeWidth: 3, strokeDasharray: `${Math.max(0, current)} ${PHASES.length}` }}
      />
      {phase && (
        <circle
          r={5}
          cy={-RADIUS}
          className={clsx("fill-ink", glides && "transition-transform duration-500")}
          style={{ transform: `rotate(${(current - 0.42) * TURN}deg)` }}
        />
      )}

      {PHASES.map((each, index) => {
        const angle = (index * TURN * Math.PI) / 180;
        const colour = colours[each];
        const [fill, text] =
          index === current
            ? [colour, "panel"]
            : index < current
              ? [`${colour}-soft`, colour]
              : ["neutral-soft", "muted"];

        return (
          <g key={each} transform={`translate(${RADIUS * Math.sin(angle)} ${-RADIUS * Math.cos(angle)})`}>
            <rect x={-38} y={-14} width={76} height={28} rx={14} fill={`var(--${fill})`} />
            <text textAnchor="middle" dy={5} className="text-[14px] font-semibold" fill={`var(--${text})`}>
              {terms(each)}
            </text>
          </g>
        );
      })}

      <text textAnchor="middle" y={subtitle ? 12 : 18} className="fill-ink text-[18px] font-bold">
        {title}
      </text>
      <text textAnchor="middle" y={30} className="fill-muted text-[13px]">
        {subtitle}
      </text>
    </svg>
  );
}
