// One span on the timeline.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { FINEST, type DrawnSpan } from "../../views/bars";
import type { Row, Span } from "../../views/spans";
import { toneClasses, type Tone } from "../controls/tone";
import { useMessages } from "../i18n/catalogue";
import { useWords } from "../i18n/terms";
import { useGlimpse } from "../state/moment";
import { messages } from "./messages";

export const looks = {
  step: { label: "rowStep", tone: "user" },
  harness: { label: "rowHarness", tone: "harness" },
  model: { label: "rowModel", tone: "model" },
  tool: { label: "rowTool", tone: "tool" },
  agent: { label: "rowAgent", tone: "neutral" },
  user: { label: "rowUser", tone: "user" },
} as const satisfies Record<Row, { label: string; tone: Tone }>;

/** About the width of one letter, in pixels. */
const LETTER = 7;

export const percent = (share: number): string => `${share * 100}%`;

/** A span has the colour of its row, unless it failed or is a verdict. */
function toneOf({ row, like = row, kind, status }: Span): Tone {
  return status === "failed" || (kind === "checks" && status === "passed") ? status : looks[like].tone;
}

interface BarProps {
  span: DrawnSpan;
  /** The label may run on past a short bar, as far as this. */
  next?: Span;
  onScreen: (seq: number) => number;
  least: number;
  /** The width of the track. */
  pixels: number;
}

export function Bar({ span, next, onScreen, least, pixels }: BarProps): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const { view, cursor } = useGlimpse();
  const { seq, end = view.last, kind, status, label = "", title = "" } = span;

  const isNamed = kind === "step" || kind === "turn" || kind === "tool" || kind === "hook";
  const name = isNamed ? label : kind === "call" ? words(title) : `${t(kind)} ${label}`;
  const text = `${status === "failed" ? "✕ " : ""}${name}`;
  const left = Math.max(-0.01, onScreen(seq));
  const width = Math.max(Math.min(1.01, onScreen(end)) - left, least, FINEST / 2);

  const room = Math.max(width, (next ? onScreen(next.seq) : 1) - left);
  const needed = (text.trim().length * LETTER) / pixels;
  const isNarrow = width < needed && room > width + needed;

  return (
    <div
      className={clsx("pointer-events-none absolute inset-y-px overflow-clip", seq > cursor && "set-back")}
      style={{ left: percent(left), width: percent(room) }}
    >
      <div
        // A click on one span goes to its end, and on many to the place under the pointer.
        data-end={span.isJoined ? undefined : end}
        title={text}
        className={clsx(
          "pointer-events-auto h-full rounded-[4px] indent-1 leading-[calc(100cqh-2px)] font-medium whitespace-nowrap",
          toneClasses[toneOf(span)],
          // With no room for a label, a soft colour would be too faint to see.
          "[@container(height<13px)]:bg-current",
          status === "blocked" && "outline-1 -outline-offset-1 outline-dashed",
          status === "started" && "outline-1 -outline-offset-1",
          isNarrow && "indent-[calc(100%+3px)]",
        )}
        style={{ width: `max(2px, ${percent(width / room)} - 1px)` }}
      >
        <span
          // Where the tracks scroll sideways, a long bar keeps its label beside the names of the rows.
          className="sticky left-19 inline-block truncate indent-0 align-top [@container(height<13px)]:hidden"
          style={{ maxWidth: `calc(${100 * (isNarrow ? room - width : room)}cqw - 2px)` }}
        >
          {room > FINEST * 1.5 && text}
        </span>
      </div>
    </div>
  );
}
