// A ReAct reply as it was written, with the ranges that the parser used and the tail that it cut.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { ReactParse, TextRange } from "../../core/react";
import { Folded } from "../controls/Folded";

export const usedRange = "rounded-[3px] bg-panel box-decoration-clone px-0.5 text-ink ring-1 ring-harness";

/** More than for other text, since a step's action comes last. */
const SHOWN_LINES = 100;

interface ParsedTextProps {
  text: string;
  parse?: ReactParse;
  className?: string;
}

export function ParsedText({ text, ...rest }: ParsedTextProps): ReactNode {
  return (
    <Folded text={text} lines={SHOWN_LINES}>
      {(shown) => <MarkedText text={shown} {...rest} />}
    </Folded>
  );
}

function MarkedText({ text, parse, className }: ParsedTextProps): ReactNode {
  const { thought, ...used } = parse?.ranges ?? {};
  const ranges = (Object.entries(used) as [string, TextRange][])
    .filter(([, [start]]) => start <= text.length)
    .sort(([, a], [, b]) => a[0] - b[0]);

  const pieces: ReactNode[] = [];
  let at = 0;
  for (const [name, [start, end]] of ranges.filter(([, [from]], index) => from >= (ranges[index - 1]?.[1][1] ?? 0))) {
    const piece = text.slice(start, end);
    pieces.push(
      text.slice(at, start),
      name === "cut" ? (
        <del key={name} className="text-failed">
          {piece}
        </del>
      ) : (
        <mark key={name} className={usedRange}>
          {piece}
        </mark>
      ),
    );
    at = end;
  }

  return (
    <div className={clsx("font-mono leading-[1.7] wrap-anywhere whitespace-pre-wrap", className)}>
      {pieces}
      {text.slice(at)}
    </div>
  );
}
