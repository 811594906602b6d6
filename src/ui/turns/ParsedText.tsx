// A ReAct reply as it was written, with the ranges that the parser used and the tail that it cut.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { ReactParse, TextRange } from "../../core/react";

export const usedRange = "rounded-[3px] bg-panel box-decoration-clone px-0.5 text-ink ring-1 ring-harness";

export function ParsedText({
  text,
  parse,
  className,
}: {
  text: string;
  parse?: ReactParse;
  className?: string;
}): ReactNode {
  const { thought, ...used } = parse?.ranges ?? {};
  const ranges = (Object.entries(used) as [string, TextRange][]).sort(([, a], [, b]) => a[0] - b[0]);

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
