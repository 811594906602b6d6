// Every turn, and what happened between them. The one at the cursor stays in view.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { indexAt } from "../../views/history";
import type { Item } from "../../views/turns";
import { VirtualList } from "../controls/VirtualList";
import { useMessages } from "../i18n/catalogue";
import { useMoment } from "../state/moment";
import { EventRow, InputRow, SetbackRow } from "./EventRow";
import { messages } from "./messages";
import { PlannerRow } from "./PlannerRow";
import { TurnCard } from "./TurnCard";

export default function TurnList(): ReactNode {
  const t = useMessages(messages);
  const { view, cursor, run } = useMoment();
  const { items, waits } = view.turns;

  // A lane that waits for the user may be far from the latest event.
  const waiting = cursor === view.last ? ([...waits][0]?.turn.seq ?? run?.asks[0]) : undefined;
  const event = view.events[cursor];
  const current = indexAt(items, waiting ?? (event && view.turns.ownerOf(event)?.seq) ?? cursor);
  const index = waiting === undefined && cursor === view.last ? items.length - 1 : current;

  return (
    <VirtualList label={t("turns")} count={items.length} rowHeight={72} follow={{ index, byEnd: cursor === view.last }}>
      {(at) => {
        const item = items[at] as Item;
        return (
          <div
            aria-current={at === current || undefined}
            className={clsx(
              "border-b border-l-3 py-2 pr-3 pl-2.25",
              at === current ? "border-l-model bg-selected" : "border-l-transparent",
              item.seq > cursor && "set-back",
            )}
          >
            <ItemBody item={item} isCurrent={at === current} />
          </div>
        );
      }}
    </VirtualList>
  );
}

function ItemBody({ item, isCurrent }: { item: Item; isCurrent: boolean }): ReactNode {
  if (item.kind === "input") return <InputRow {...item} />;
  if (item.kind === "setback") return <SetbackRow {...item} />;
  if (item.kind === "event") return <EventRow event={item.event} />;

  const isPlanner = item.purpose === "create" || item.purpose === "evaluate" || item.purpose === "revise";
  return isPlanner ? <PlannerRow turn={item} isCurrent={isCurrent} /> : <TurnCard turn={item} isCurrent={isCurrent} />;
}
