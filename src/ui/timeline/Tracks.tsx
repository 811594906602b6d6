// The spans, in rows. The whole area is one slider for the cursor.

import { useEffect, useEffectEvent, useRef, type CSSProperties, type PointerEvent, type ReactNode } from "react";
import { firstWhere, panned, zoomed, type Axis, type Zoom } from "../../views/axis";
import { inView } from "../../views/bars";
import { ROWS, type Row } from "../../views/spans";
import { useSize } from "../controls/size";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { stepBack, stepForward } from "../state/commands";
import { isMoment, useGlimpse } from "../state/moment";
import { Bar, looks, percent } from "./Bar";
import { messages } from "./messages";

const MOST_TRACKS = 12;
/** In a narrow panel the tracks scroll sideways, so that each moment keeps room for its labels. In rem. */
const NARROW = { perMoment: 1.375, widest: 110 };
const PIXELS_A_TICK = 240;

/** Rows shrink to fit, so that parallel work is seen whole. Steps keep room for their names the longest. */
function heightOf(row: Row, tracks: number): CSSProperties {
  const least = row === "step" ? Math.min(tracks, 3) * 0.875 : Math.max(0.875, tracks * 0.25);
  return { flex: `${tracks} 1 0`, minHeight: `${least}rem`, maxHeight: `${tracks * 1.5}rem` };
}

export default function Tracks({
  axis,
  zoom,
  onZoom,
}: {
  axis: Axis;
  zoom: Zoom;
  onZoom: (zoom: Zoom) => void;
}): ReactNode {
  const t = useMessages(messages);
  const formats = useFormats();
  const glimpse = useGlimpse();
  const { view, cursor, moveTo } = glimpse;
  const area = useRef<HTMLDivElement>(null);
  const needle = useRef<HTMLDivElement>(null);
  const pixels = useSize(area)?.width ?? innerWidth;
  const frame = useRef<HTMLDivElement>(null);
  const scrolls = pixels > (useSize(frame)?.width ?? Infinity);

  const place = axis.placeOf(cursor);
  const onScreen = (seq: number): number => (axis.placeOf(seq) - zoom.from) / zoom.size;
  const placeUnder = ({ clientX }: { clientX: number }): number => {
    const { left = 0, width = 1 } = area.current?.getBoundingClientRect() ?? {};
    return zoom.from + ((clientX - left) / width) * zoom.size;
  };

  function scrub(event: PointerEvent): void {
    const end = event.type === "pointermove" ? undefined : (event.target as HTMLElement).dataset.end;
    const wanted = placeUnder(event);
    const nearest = view.moments[firstWhere(view.moments, ({ seq }) => axis.placeOf(seq) >= wanted)];

    moveTo(end ? Number(end) : (nearest?.seq ?? view.last));
  }

  function isDragging({ buttons, movementX, pointerType }: PointerEvent): boolean {
    return buttons === 1 && Math.abs(movementX) > 0 && !(scrolls && pointerType === "touch");
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
    const pans = sideways !== 0 && zoom.size < 1;
    if (!event.ctrlKey && !event.metaKey && !pans) return;

    event.preventDefault();
    onZoom(
      sideways
        ? panned(zoom, zoom.from + (sideways / 1000) * zoom.size)
        : zoomed(zoom, 1.005 ** event.deltaY, placeUnder(event)),
    );
  });
  const keepInView = useEffectEvent(() => {
    if (place < zoom.from || place > zoom.from + zoom.size) onZoom(panned(zoom, place - zoom.size / 2));
  });

  useEffect(() => keepInView(), [cursor]);
  useEffect(() => void needle.current?.scrollIntoView({ block: "nearest", inline: "nearest" }), [cursor, pixels]);
  useEffect(() => {
    // React's own wheel listeners are passive, and could not keep the page from zooming.
    const element = area.current;
    const listener = (event: WheelEvent): void => onWheel(event);
    element?.addEventListener("wheel", listener, { passive: false });
    return () => element?.removeEventListener("wheel", listener);
  }, []);

  const rows = ROWS.map((row) => ({ row, tracks: view.spans.tracks[row].slice(0, MOST_TRACKS) })).filter(
    ({ tracks }) => tracks.length > 0,
  );
  const gaps = Math.max(4, Math.round(pixels / PIXELS_A_TICK));
  const ticks = Array.from({ length: gaps + 1 }, (_, index) => index / gaps);
  const tickText = (value: number): string =>
    axis.name === "byStep" ? formats.number(Math.round(value) + 1) : value ? formats.duration(value) : "0";
  const keys: Record<string, () => void> = {
    ArrowLeft: stepBack,
    ArrowRight: stepForward,
    Home: () => moveTo(0),
    End: () => moveTo(view.last),
  };

  return (
    <>
      {scrolls && <p className="px-3 pt-1.5 text-xs text-muted">{t("scrollsSideways")}</p>}
      <div ref={frame} className="flex min-h-0 flex-1 overflow-auto pt-1.5 pr-3 text-xs">
        <div aria-hidden className="sticky left-0 z-10 flex w-18 shrink-0 flex-col bg-panel pb-5 pl-3 text-muted">
          {rows.map(({ row, tracks }) => (
            <div key={row} className="flex items-center" style={heightOf(row, tracks.length)}>
              {t(looks[row].label)}
            </div>
          ))}
        </div>

        <div
          ref={area}
          role="slider"
          tabIndex={0}
          aria-label={t("cursor")}
          aria-busy={!isMoment(glimpse)}
          aria-valuemin={1}
          aria-valuemax={view.moments.length}
          aria-valuenow={view.momentAt(cursor) + 1}
          className="focus-inside relative flex min-w-0 flex-1 flex-col cursor-pointer aria-busy:cursor-progress touch-pan-y overflow-x-clip select-none @max-3xl:min-w-(--readable) @max-3xl:touch-manipulation"
          style={
            { "--readable": `${Math.min(NARROW.widest, view.moments.length * NARROW.perMoment)}rem` } as CSSProperties
          }
          // A finger that comes down may be about to scroll, so it selects only with a tap.
          onPointerDown={(event) => event.pointerType !== "touch" && scrub(event)}
          onPointerUp={(event) => event.pointerType === "touch" && scrub(event)}
          onPointerMove={(event) => isDragging(event) && scrub(event)}
          onKeyDown={(event) => {
            if (keys[event.key]) event.preventDefault();
            keys[event.key]?.();
          }}
        >
          {rows.map(({ row, tracks }) => (
            <div key={row} className="flex flex-col" style={heightOf(row, tracks.length)}>
              {tracks.map((spans, index) => (
                <div key={index} className="relative flex-1 [container-type:size]">
                  {inView(spans, onScreen, view.last, cursor).map((span, at, drawn) => (
                    <Bar
                      key={span.seq}
                      span={span}
                      next={drawn[at + 1]}
                      onScreen={onScreen}
                      pixels={pixels}
                      least={axis.name === "byStep" ? 1 / axis.length / zoom.size : 0}
                    />
                  ))}
                </div>
              ))}
            </div>
          ))}

          <div className="flex h-5 shrink-0 justify-between border-t text-muted">
            {ticks.map((tick) => (
              <span key={tick}>{tickText((zoom.from + tick * zoom.size) * axis.length)}</span>
            ))}
          </div>
          <div
            ref={needle}
            className="pointer-events-none absolute inset-y-0 w-0.5 scroll-mr-32 scroll-ml-32 bg-ink"
            style={{ left: `min(100% - 2px, ${percent(onScreen(cursor))})` }}
          />
        </div>
      </div>
    </>
  );
}
