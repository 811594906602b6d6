// A loop's five phases on a ring, with the current one lit and the data on its way to it.

import type { ReactNode } from "react";
import { PHASES, type Phase } from "../../../views/phases";
import { useMessages } from "../../i18n/catalogue";
import { useTerms } from "../../i18n/terms";
import { PHASE_TONES } from "../../source/CycleRow";
import { messages } from "../../source/messages";

const RADIUS = 78;
const TURN = 360 / PHASES.length;

interface RingProps {
  phase: Phase;
  title: string;
  subtitle: string;
  className?: string;
}

export function Ring({ phase, title, subtitle, className }: RingProps): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const current = PHASES.indexOf(phase);

  return (
    <svg role="img" aria-label={`${t("cycle")}: ${terms(phase)}`} viewBox="-118 -96 236 180" className={className}>
      <circle r={RADIUS} className="fill-none stroke-line" strokeWidth={3} />
      <circle
        r={RADIUS}
        pathLength={PHASES.length}
        transform="rotate(-90)"
        className="fill-none stroke-ink transition-[stroke-dasharray] duration-500"
        style={{ strokeWidth: 3, strokeDasharray: `${current} ${PHASES.length}` }}
      />
      <circle
        r={5}
        cy={-RADIUS}
        className="fill-ink transition-transform duration-500"
        style={{ transform: `rotate(${(current - 0.42) * TURN}deg)` }}
      />

      {PHASES.map((each, index) => {
        const angle = (index * TURN * Math.PI) / 180;
        const colour = PHASE_TONES[each];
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

      <text textAnchor="middle" y={12} className="fill-ink text-[18px] font-bold">
        {title}
      </text>
      <text textAnchor="middle" y={30} className="fill-muted text-[13px]">
        {subtitle}
      </text>
    </svg>
  );
}
