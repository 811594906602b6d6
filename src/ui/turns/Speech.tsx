// One speaker's line: who, what, and whatever stands opposite. Selecting it moves the cursor.

import { clsx } from "clsx";
import type { MouseEvent, ReactNode } from "react";
import { Badge } from "../controls/Badge";
import type { Tone } from "../controls/tone";
import { useGlimpse } from "../state/moment";

interface SpeechProps {
  seq: number;
  who: ReactNode;
  tone: Tone;
  aside?: ReactNode;
  /** Keeps to one line in a narrow panel too, for a short aside. */
  isCompact?: boolean;
  children?: ReactNode;
}

export function Speech({ seq, who, tone, aside, isCompact, children }: SpeechProps): ReactNode {
  const { moveTo } = useGlimpse();

  // The badge is the control for keyboards. A pointer may use the whole line, unless it is selecting text.
  function select({ target }: MouseEvent): void {
    if (!(target as Element).closest("button, a, summary, dialog") && getSelection()?.isCollapsed) moveTo(seq);
  }

  return (
    <div className="flex items-start gap-x-2 @max-md:flex-wrap" onClick={select}>
      <button type="button" className="-my-0.5 flex max-w-2/5 shrink-0 rounded py-0.5" onClick={() => moveTo(seq)}>
        <Badge tone={tone}>{who}</Badge>
      </button>
      <div
        className={clsx(
          "flex min-w-0 flex-1 flex-col gap-1 wrap-anywhere",
          aside && !isCompact && "@max-md:order-last @max-md:mt-1 @max-md:basis-full",
        )}
      >
        {children}
      </div>
      {aside && <div className="ml-auto flex h-5 shrink-0 items-center gap-1.5 text-xs text-muted">{aside}</div>}
    </div>
  );
}
