// The timeline: the transport, the run's figures and status, and its spans.

import { ZoomIn, ZoomOut } from "lucide-react";
import { useState, type ReactNode } from "react";
import { axisOf, WHOLE, zoomed, type AxisName, type Zoom } from "../../views/axis";
import { IconButton } from "../controls/Button";
import { lazyAhead } from "../controls/lazy-ahead";
import { Panel } from "../controls/Panel";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { isMoment, useOptionalGlimpse } from "../state/moment";
import { messages } from "./messages";
import { Figures, Status } from "./Status";
import { Transport } from "./Transport";

const Tracks = lazyAhead(() => import("./Tracks"));

export function TimelinePanel(): ReactNode {
  const t = useMessages(messages);
  const moment = useOptionalGlimpse();
  const [chosenAxis, setAxisName] = useState<AxisName>("byStep");
  const [held, setHeld] = useState<{ id?: string; zoom: Zoom }>();

  // A cover holds the spans only as they are drawn at first.
  const isFixed = moment && !isMoment(moment);
  const axisName = isFixed ? "byStep" : chosenAxis;
  const id = moment?.run?.info.id;
  const zoom = held && held.id === id && !isFixed ? held.zoom : WHOLE;
  const setZoom = (next: Zoom): void => setHeld({ id, zoom: next });

  const axis = moment && axisOf(moment.view, axisName);
  const zoomBy = (factor: number): void => setZoom(zoomed(zoom, factor, axis?.placeOf(moment?.cursor ?? 0) ?? 0));

  const actions = (
    <>
      {moment && <Figures />}
      <Status />
      {moment && (
        <fieldset disabled={isFixed} role="none" className="flex items-center gap-0.5 @max-3xl:hidden">
          <Select
            small
            aria-label={t("axis")}
            value={axisName}
            onChange={setAxisName}
            options={(["byStep", "byTime"] as const).map((value) => ({ value, label: t(value) }))}
          />
          <IconButton icon={ZoomOut} label={t("zoomOut")} disabled={zoom.size === 1} onClick={() => zoomBy(2)} />
          <IconButton icon={ZoomIn} label={t("zoomIn")} onClick={() => zoomBy(0.5)} />
        </fieldset>
      )}
    </>
  );

  return (
    <Panel
      name={t("timeline")}
      lead={<Transport />}
      detail={
        moment && (
          <span className="@max-7xl:hidden">
            {t("position", { at: moment.view.momentAt(moment.cursor) + 1, total: moment.view.moments.length })}
          </span>
        )
      }
      actions={actions}
      scroll={false}
    >
      {axis ? (
        <Tracks axis={axis} zoom={zoom} onZoom={setZoom} />
      ) : (
        <p className="m-auto px-3 text-center text-muted">{t("empty")}</p>
      )}
    </Panel>
  );
}
