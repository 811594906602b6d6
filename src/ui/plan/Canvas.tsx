// Fits a plan's graph to its panel, and lets it be zoomed and dragged.

import { Scan, ZoomIn, ZoomOut } from "lucide-react";
import { useRef, useState, type PointerEvent, type ReactNode } from "react";
import { IconButton } from "../controls/Button";
import { useSize, type Size } from "../controls/size";
import { useMessages } from "../i18n/catalogue";
import { inRem, PIXELS_PER_REM, type Layout } from "./layout";
import { messages } from "./messages";

const MARGIN = 20;
/** Smaller text could not be read, so a large plan scrolls instead. */
const SMALLEST_FIT = 0.8;
const STEP = 1.25;

interface CanvasProps {
  across: Layout;
  down: Layout;
  /** Draws the steps at their places. */
  children: (corners: Layout["corners"]) => ReactNode;
}

/** A plan reads from left to right, unless it would not fit that way in a panel with height to spare, as on a phone. */
function layoutFor(room: Size, across: Layout, down: Layout): Layout {
  const isCramped = across.width + MARGIN > room.width && down.width < across.width;
  return isCramped && room.height > room.width / 2 ? down : across;
}

export function Canvas({ across, down, children }: CanvasProps): ReactNode {
  const t = useMessages(messages);
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const [chosen, setChosen] = useState<number>();

  const enlarged = parseFloat(getComputedStyle(document.documentElement).fontSize) / PIXELS_PER_REM;
  const room = size ? { width: size.width / enlarged, height: size.height / enlarged } : across;
  // Type that was enlarged to be read is not made smaller again.
  const least = enlarged > 1 ? 1 : SMALLEST_FIT;

  const { width, height, corners, edges } = layoutFor(room, across, down);
  const fitted = Math.max(least, Math.min(1.1, (room.width - MARGIN) / width, (room.height - MARGIN) / height));
  const scale = chosen ?? fitted;
  const zoom = (factor: number): void => setChosen(Math.min(3, Math.max(0.2, scale * factor)));
  const drag = ({ buttons, movementX, movementY }: PointerEvent): void =>
    void (buttons === 1 && frame.current?.scrollBy(-movementX, -movementY));

  return (
    <div className="group relative min-h-0 flex-1">
      <div
        ref={frame}
        onPointerMove={drag}
        className="flex h-full overflow-auto bg-[radial-gradient(var(--line)_1px,transparent_1px)] bg-size-[16px_16px] select-none"
      >
        <div className="relative m-auto shrink-0" style={{ width: inRem(width), height: inRem(height), zoom: scale }}>
          <svg
            aria-hidden
            viewBox={`0 0 ${width} ${height}`}
            className="absolute size-full overflow-visible fill-none stroke-edge"
            strokeWidth={1.5}
          >
            {edges.map((path, index) => (
              <path key={index} d={path} />
            ))}
          </svg>
          {children(corners)}
        </div>
      </div>
      <div className="absolute right-1 bottom-1 flex rounded-control bg-panel opacity-0 group-focus-within:opacity-100 group-hover:opacity-100 pointer-coarse:opacity-100">
        <IconButton icon={ZoomOut} label={t("zoomOut")} onClick={() => zoom(1 / STEP)} />
        <IconButton icon={ZoomIn} label={t("zoomIn")} onClick={() => zoom(STEP)} />
        <IconButton icon={Scan} label={t("fit")} disabled={chosen === undefined} onClick={() => setChosen(undefined)} />
      </div>
    </div>
  );
}
