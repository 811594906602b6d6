// The gap between two panels: drag it, move it with the arrow keys, or double-click to reset it.

import { clsx } from "clsx";
import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";
import { useMessages } from "../i18n/catalogue";
import { resize, splits, useSizes, type SplitId } from "./layout-store";
import { messages } from "./messages";

const keyStep = 2;

interface DividerProps {
  id: SplitId;
  orientation: "vertical" | "horizontal";
  /** Whether the panel that it sizes comes before or after it. */
  panel: "before" | "after";
}

export function Divider({ id, orientation, panel }: DividerProps): ReactNode {
  const t = useMessages(messages);
  const size = useSizes()(id);
  const grabbed = useRef({ size, at: 0 });

  const { min, max } = splits[id];
  const vertical = orientation === "vertical";
  const direction = panel === "before" ? 1 : -1;

  function percentAt({ clientX, clientY, currentTarget }: PointerEvent): number {
    const { width, height } = (currentTarget.parentElement ?? currentTarget).getBoundingClientRect();
    return 100 * (vertical ? clientX / width : clientY / height);
  }

  function grab(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grabbed.current = { size, at: percentAt(event) };
  }

  function drag(event: PointerEvent): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    resize(id, grabbed.current.size + direction * (percentAt(event) - grabbed.current.at));
  }

  function press(event: KeyboardEvent): void {
    const [back, forward] = vertical ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
    const step = direction * keyStep;
    const next = { [back]: size - step, [forward]: size + step, Home: min, End: max }[event.key];
    if (next === undefined) return;

    event.preventDefault();
    resize(id, next);
  }

  return (
    <div
      role="separator"
      tabIndex={0}
      aria-label={t("resize", { name: t(id) })}
      aria-orientation={orientation}
      aria-valuenow={Math.round(size)}
      aria-valuemin={min}
      aria-valuemax={max}
      onPointerDown={grab}
      onPointerMove={drag}
      onKeyDown={press}
      onDoubleClick={() => resize(id, undefined)}
      style={{ gridArea: `${id}-edge` }}
      className={clsx(
        "touch-none bg-clip-content outline-none transition-colors select-none hover:bg-edge focus-visible:bg-user active:bg-user",
        vertical ? "cursor-col-resize px-0.75 py-2.5" : "cursor-row-resize px-2.5 py-0.75",
      )}
    />
  );
}
