// The part of a row that holds the match that the search has reached. It is unfolded, and scrolled into view.

import { createContext, use, useEffect, useRef, type ReactNode } from "react";
import type { Passage } from "../../../views/search";
import { messages as contextMessages } from "../../context/messages";
import { Code } from "../../controls/Code";
import { SoughtContext } from "../../controls/sought";
import { useMessages } from "../../i18n/catalogue";
import { messages } from "../messages";
import { rangesIn, useMarks } from "./marks";

export interface Match {
  seq: number;
  pattern: RegExp;
  passages: Passage[];
}

export const MatchContext = createContext<Match | undefined>(undefined);

/** What is sought, if the search has reached one of these moments. */
export function useSoughtAt(...moments: (number | undefined)[]): RegExp | undefined {
  const match = use(MatchContext);
  return match && moments.includes(match.seq) ? match.pattern : undefined;
}

export function Reached({ pattern, children }: { pattern: RegExp | undefined; children: ReactNode }): ReactNode {
  const part = useRef<HTMLDivElement>(null);
  const seq = use(MatchContext)?.seq;

  useMarks(part, pattern, "reached");
  useEffect(() => (part.current && pattern ? scrollToMatch(part.current, pattern) : undefined), [pattern, seq]);

  return (
    <div ref={part} className="contents">
      <SoughtContext value={pattern}>{children}</SoughtContext>
    </div>
  );
}

/** The parts of a turn's request that match. No row shows them otherwise. */
export function SentMatches(): ReactNode {
  const t = useMessages(messages);
  const kinds = useMessages(contextMessages);
  const { pattern, passages = [] } = use(MatchContext) ?? {};
  const sent = passages.flatMap(({ sentAs, text }) => (sentAs ? { sentAs, text } : []));
  if (sent.length === 0) return null;

  return (
    <Reached pattern={pattern}>
      {sent.map(({ sentAs, text }, index) => (
        <figure key={index} className="mb-1.5">
          <figcaption className="pb-0.5 text-xs text-muted">
            {t("inRequest", { source: kinds.named(sentAs) })}
          </figcaption>
          <Code text={text} lines={4} />
        </figure>
      ))}
    </Reached>
  );
}

/** The virtual list goes on correcting its own scroll for a few frames, as it measures the rows that have appeared. */
const SETTLING_FRAMES = 8;
const MARGIN = 24;

function scrollToMatch(part: Element, pattern: RegExp): () => void {
  let frame = 0;

  function align(framesLeft: number): void {
    const scroller = part.closest("[data-index]")?.parentElement?.parentElement;
    const match = rangesIn(part, pattern)[0]?.getBoundingClientRect();

    if (scroller && match) {
      const { top, bottom, height } = scroller.getBoundingClientRect();
      if (match.top < top || match.bottom > bottom - MARGIN) scroller.scrollTop += match.top - top - height / 3;
    }
    if (framesLeft > 0) frame = requestAnimationFrame(() => align(framesLeft - 1));
  }

  align(SETTLING_FRAMES);
  return () => cancelAnimationFrame(frame);
}
