// Shows the start of a long output, and more on request. What is folded away costs nothing to draw.

import { use, useMemo, useState, type ReactNode } from "react";
import { useMessages } from "../i18n/catalogue";
import { fold, linesToShow } from "./fold";
import { messages } from "./messages";
import { SoughtContext } from "./sought";

const linesPerUnfold = 1000;

interface FoldedProps {
  text: string;
  lines?: number;
  /** Draws the part that shows. Plain wrapped text by default. */
  children?: (shown: string) => ReactNode;
}

export function Folded({ text, lines = 12, children }: FoldedProps): ReactNode {
  const sought = use(SoughtContext);
  const [choice, setChoice] = useState<{ extra: number; sought?: RegExp }>({ extra: 0 });

  // A search unfolds as far as its matches, until the user folds or unfolds for themselves.
  const needed = useMemo(() => (sought ? linesToShow(text, sought, lines) - lines : 0), [text, sought, lines]);
  const extra = choice.sought === sought ? choice.extra : Math.max(choice.extra, needed);
  const { shown, hiddenLines } = useMemo(() => fold(text, lines + extra), [text, lines, extra]);

  return (
    <>
      {children ? children(shown) : <div className="wrap-anywhere whitespace-pre-wrap">{shown}</div>}
      <FoldButtons
        more={shown.length < text.trimEnd().length}
        hiddenLines={hiddenLines}
        extra={extra}
        onChange={(next) => setChoice({ extra: next, sought })}
      />
    </>
  );
}

interface FoldButtonsProps {
  more: boolean;
  hiddenLines: number;
  /** How many lines have been unfolded. */
  extra: number;
  onChange: (extra: number) => void;
}

export function FoldButtons({ more, hiddenLines, extra, onChange }: FoldButtonsProps): ReactNode {
  const t = useMessages(messages);
  if (!more && extra === 0) return null;

  const classes = "focus-inside h-6 rounded font-sans text-xs font-medium text-user hover:underline";
  const moreLabel = hiddenLines ? t("showMore", { count: Math.min(hiddenLines, linesPerUnfold) }) : t("showMoreText");

  // The first button changes its job instead of vanishing, so that it keeps the keyboard's focus.
  return (
    <div className="flex gap-4">
      <button type="button" className={classes} onClick={() => onChange(more ? extra + linesPerUnfold : 0)}>
        {more ? moreLabel : t("showLess")}
      </button>
      {more && extra > 0 && (
        <button type="button" className={classes} onClick={() => onChange(0)}>
          {t("showLess")}
        </button>
      )}
    </div>
  );
}
