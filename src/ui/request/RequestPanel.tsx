// "What the model reads" at the cursor: as messages, as JSON or as the one text that a chat template makes of them.

import { Layers } from "lucide-react";
import { useId, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { readingAt, type Reading } from "../../views/reading";
import type { TurnView } from "../../views/turns";
import { Badge } from "../controls/Badge";
import { EmptyState } from "../controls/EmptyState";
import { Panel } from "../controls/Panel";
import { TabPanel, Tabs } from "../controls/Tabs";
import { useMessages } from "../i18n/catalogue";
import { useWords } from "../i18n/terms";
import { useMoment } from "../state/moment";
import { MessageList } from "./MessageList";
import { messages } from "./messages";
import { OneText } from "./OneText";
import { WireBody } from "./WireBody";

const FORMS = ["messages", "json", "text"] as const;
type Form = (typeof FORMS)[number];

interface RequestProps {
  /** The form that it opens in. */
  as?: Form;
}

export function RequestPanel({ as }: RequestProps): ReactNode {
  const t = useMessages(messages);
  const { reading, tabs, body } = useRequestParts(as);

  return (
    <Panel
      name={t(reading?.isAhead ? "willRead" : "reads")}
      detail={reading && <Reader turn={reading.turn} />}
      actions={tabs}
      scroll={false}
    >
      {body}
    </Panel>
  );
}

/** Says whose request it is, unless it is the agent's own. */
function Reader({ turn: { within, role, title, purpose } }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const words = useWords();

  return (
    <>
      {within && <Badge tone="model">{t("subAgent", { name: within.started.name })}</Badge>}
      {role !== "turn" && <Badge tone="harness">{words(title ?? purpose)}</Badge>}
    </>
  );
}

/** The same without a frame, to fill a column of another panel. */
export function RequestView({ as }: RequestProps): ReactNode {
  const { tabs, body } = useRequestParts(as);

  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <div className="shrink-0 border-b px-3">{tabs}</div>
      {body}
    </div>
  );
}

function useRequestParts(opening: Form = "messages"): { reading?: Reading; tabs: ReactNode; body: ReactNode } {
  const t = useMessages(messages);
  const id = useId();
  const { view, cursor } = useMoment();
  const [form, setForm] = useState(opening);
  const reading = useMemo(() => readingAt(view, cursor), [view, cursor]);
  const forms = FORMS.map((value) => ({ value, label: t(value) }));

  return {
    reading,
    tabs: <Tabs id={id} label={t("form")} tabs={forms} value={form} onChange={setForm} className="-my-1 mr-0" />,
    body: <Body key={form} id={id} form={form} reading={reading} />,
  };
}

function Body({ id, form, reading }: { id: string; form: Form; reading?: Reading }): ReactNode {
  const t = useMessages(messages);
  const scroller = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (scroller.current) revealNew(scroller.current);
  }, [reading]);

  return (
    <TabPanel
      id={id}
      value={form}
      ref={scroller}
      tabIndex={0}
      className="focus-inside relative flex min-h-0 flex-1 flex-col overflow-auto p-2"
    >
      {!reading && (
        <EmptyState icon={Layers} title={t("noRequest")}>
          {t("noRequestHint")}
        </EmptyState>
      )}
      {reading && form === "messages" && <MessageList request={reading.request} added={reading.added} compact />}
      {reading && form === "json" && <WireBody request={reading.request} sent={reading.turn.ending?.wire} />}
      {reading && form === "text" && <OneText request={reading.request} />}
    </TabPanel>
  );
}

/** Scrolls to the end, but no further than the start of the last new part. `scrollIntoView` would move the page too. */
function revealNew(scroller: HTMLElement): void {
  const latest = [...scroller.querySelectorAll("[data-new]")].at(-1);
  scroller.scrollTop = latest ? scroller.scrollTop + topOf(latest) - topOf(scroller) : 0;
}

function topOf(element: Element): number {
  return element.getBoundingClientRect().top;
}
