// Text that must be seen exactly, folded if it is long, with a button to copy it.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { CopyButton } from "./CopyButton";
import { Folded } from "./Folded";

export function Code({ text, lines, className }: { text: string; lines?: number; className?: string }): ReactNode {
  return (
    <div
      className={clsx(
        "relative min-h-8 min-w-0 rounded-control bg-neutral-soft py-1.5 pr-8 pl-2.5 font-mono text-xs",
        className,
      )}
    >
      <Folded text={text} lines={lines} />
      <div className="absolute top-0.5 right-0.5">
        <CopyButton text={text} />
      </div>
    </div>
  );
}
