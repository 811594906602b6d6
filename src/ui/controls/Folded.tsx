// Shows the start of a long output, and more on request. What is folded away costs nothing to draw.

import { useMemo, useState, type ReactNode } from "react";
import { useMessages } from "../i18n/catalogue";
import { fold } from "./fold";
import { messages } from "./messages";

const linesPerUnfold = 1000;

interface FoldedProps {
  text: string;
  lines?: number;
  /** Draws the part that shows. Plain wrapped text by default. */
  children?: (shown: string) => ReactNode;
}

export function Folded({ text, lines = 12, children }: FoldedProps): ReactNode {
  const [extra, setExtra] = useState(0);
  const { shown, hiddenLines } = useMemo(() => fold(text, lines + extra), [text, lines, extra]);

  return (
    <>
      {children ? children(shown) : <div className="wrap-anywhere whitespace-pre-wrap">{shown}</div>}
      <FoldButtons
        more={shown.length < text.trimEnd().length}
        hiddenLines={hiddenLines}
        extra={extra}
        onChange={setExtra}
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
