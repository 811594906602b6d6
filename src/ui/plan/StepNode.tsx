// One step in the plan's graph: its title, and how it stands at the cursor.

import { clsx } from "clsx";
import { Ban, Check, CircleDot, Minus, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { inRem, NODE, type Point } from "./layout";

const looks = {
  pending: { icon: undefined, classes: "border-edge text-muted" },
  active: { icon: CircleDot, classes: "border-model text-model ring-2 ring-model-soft" },
  done: { icon: Check, classes: "border-passed text-passed" },
  doubtful: { icon: TriangleAlert, classes: "border-harness text-harness" },
  failed: { icon: X, classes: "border-failed text-failed" },
  skipped: { icon: Minus, classes: "border-dashed border-edge text-muted" },
  blocked: { icon: Ban, classes: "border-harness text-harness" },
  unplanned: { icon: undefined, classes: "set-back border-dotted border-edge" },
};

export interface Standing {
  look: keyof typeof looks;
  caption: string;
}

interface StepNodeProps extends Standing {
  title: string;
  corner?: Point;
  isSelected: boolean;
  onClick: () => void;
}

export function StepNode({ title, look, caption, corner, isSelected, onClick }: StepNodeProps): ReactNode {
  const { icon: Icon, classes } = looks[look];

  return (
    <button
      type="button"
      title={title}
      aria-pressed={isSelected}
      className={clsx(
        "absolute rounded-control border bg-panel px-2 text-left aria-pressed:bg-selected aria-pressed:ring-1 aria-pressed:ring-current",
        classes,
      )}
      style={{ width: inRem(NODE.width), height: inRem(NODE.height), left: inRem(corner?.x), top: inRem(corner?.y) }}
      onClick={onClick}
    >
      <span className="block truncate font-semibold text-ink">{title}</span>
      <span className="flex items-center gap-1 truncate">
        {Icon && <Icon aria-hidden className="size-3 shrink-0" strokeWidth={2.75} />}
        {caption}
      </span>
    </button>
  );
}
