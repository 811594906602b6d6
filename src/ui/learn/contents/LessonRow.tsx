// One lesson in a list: its title, its goal, and how far the learner has come.

import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { Words } from "../../../core/words";
import { hrefOf, type Destination } from "../../app/route";
import { useMessages } from "../../i18n/catalogue";
import { useWords } from "../../i18n/terms";
import type { Progress } from "../state";
import { messages } from "./messages";

interface LessonRowProps {
  to: Destination;
  mark: ReactNode;
  title: Words;
  goal: Words;
  pages: number;
  progress?: Progress;
  remark?: string;
  isNext?: boolean;
  /** A line then joins its mark to the next lesson's. Its list item is the group `stop`. */
  isOnPath?: boolean;
}

export function LessonRow(props: LessonRowProps): ReactNode {
  const { to, mark, title, goal, pages, progress: { page, isSolved } = {}, remark, isNext, isOnPath } = props;
  const t = useMessages(messages);
  const words = useWords();

  const unfinished = page ? t("stepOf", { page, pages }) : t("steps", { count: pages });
  const unfinishedMark = isNext ? "bg-model text-panel" : "bg-neutral-soft text-neutral";

  return (
    <a
      href={hrefOf(to)}
      aria-current={isNext ? "step" : undefined}
      className="focus-inside relative flex min-w-0 grow gap-3 px-3 py-2.5 hover:bg-selected aria-[current]:bg-selected"
    >
      {isOnPath && <span className="absolute top-10 -bottom-2 left-6.5 z-1 border-l group-last/stop:hidden" />}
      <span
        className={clsx(
          "grid size-7 shrink-0 place-items-center rounded-full text-sm font-bold tabular-nums",
          isSolved ? "bg-passed-soft text-passed" : unfinishedMark,
        )}
      >
        {isSolved ? <Check aria-hidden className="size-4" strokeWidth={3} /> : mark}
      </span>{" "}
      <span className="flex min-w-0 grow flex-col gap-0.5 pt-0.5 wrap-anywhere">
        <span className="flex items-baseline justify-between gap-3">
          <span className="font-semibold">{words(title)}</span>{" "}
          <span className={clsx("shrink-0 text-xs tabular-nums", isSolved ? "text-passed" : "text-muted")}>
            {isSolved ? t("finished") : unfinished}
          </span>
        </span>{" "}
        <span className="text-sm text-muted">{words(goal)}</span>{" "}
        {remark && <span className="text-xs text-muted">{remark}</span>}
        {page && !isSolved && <Meter tone="model" filled={Array.from({ length: pages }, (_, at) => at + 1 < page)} />}
      </span>
    </a>
  );
}

/** A segment for each thing to do. The text beside it says the same, so a screen reader skips it. */
export function Meter({ tone, filled }: { tone: "model" | "passed"; filled: boolean[] }): ReactNode {
  const colour = { model: "bg-model", passed: "bg-passed" }[tone];

  return (
    <span aria-hidden className="mt-1 flex gap-0.5 overflow-hidden">
      {filled.map((isFilled, index) => (
        <span key={index} className={clsx("h-1 grow rounded-full", isFilled ? colour : "bg-line")} />
      ))}
    </span>
  );
}
