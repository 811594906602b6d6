// Every turn, and what happened between them. The one at the cursor stays in view.

import { clsx } from "clsx";
import { Suspense, useCallback, useRef, useState, type ReactNode } from "react";
import { holds, passagesOf } from "../../views/search";
import type { Item } from "../../views/turns";
import { Loading } from "../controls/Lazy";
import { VirtualList } from "../controls/VirtualList";
import { useMessages } from "../i18n/catalogue";
import { isMoment, useGlimpse, type Glimpse } from "../state/moment";
import { CallCard } from "./CallCard";
import { EventRow, InputRow, SetbackRow } from "./EventRow";
import { messages } from "./messages";
import { Nested } from "./Nested";
import { PlannerRow } from "./PlannerRow";
import { useMarks } from "./search/marks";
import { MatchContext, Reached, SentMatches, useSoughtAt, type Match } from "./search/Reached";
import { usePattern, useWording } from "./search/state";
import { TurnCard } from "./TurnCard";

export default function TurnList(): ReactNode {
  const t = useMessages(messages);
  const glimpse = useGlimpse();
  const { view, cursor } = glimpse;
  const { items } = view.turns;
  const { current, followed } = placesAt(glimpse);

  const list = useRef<HTMLDivElement>(null);
  const pattern = usePattern();
  const wording = useWording();
  useMarks(list, pattern, "match");

  function matchIn(item: Item): Match | undefined {
    if (!pattern || !isMoment(glimpse)) return undefined;

    const passages = passagesOf(glimpse.view, item, wording).filter(
      ({ seq, text }) => seq === cursor && holds(text, pattern),
    );
    return passages.length > 0 ? { seq: cursor, pattern, passages } : undefined;
  }

  // Once the row of a match is drawn, the match is kept in view instead, as it may lie far down a tall row.
  const [isMatchDrawn, setIsMatchDrawn] = useState(false);
  const noteMatchRow = useCallback((row: Element | null) => setIsMatchDrawn(row !== null), []);

  return (
    <div ref={list} className="contents">
      <VirtualList
        label={t("turns")}
        count={items.length}
        rowHeight={72}
        follow={isMatchDrawn ? undefined : { index: followed, byEnd: cursor === view.last }}
      >
        {(at) => {
          const item = items[at];
          if (!item) return <Loading />;

          const match = at === current || item.seq === cursor ? matchIn(item) : undefined;

          return (
            <div
              ref={match && noteMatchRow}
              aria-current={at === current || undefined}
              className={clsx(
                "flex border-b border-l-3 pr-3 pl-2.25",
                at === current ? "border-l-model bg-selected" : "border-l-transparent",
                item.seq > cursor && "set-back",
              )}
            >
              <Nested within={item.within} isSlim={isLog(item)}>
                <MatchContext value={match}>
                  {match && <SentMatches />}
                  <Suspense fallback={<Loading />}>
                    <ItemBody item={item} isCurrent={at === current} />
                  </Suspense>
                </MatchContext>
              </Nested>
            </div>
          );
        }}
      </VirtualList>
    </div>
  );
}

function isLog(item: Item): boolean {
  return item.kind === "event" && item.event.type === "note" && item.event.note.kind === "code.log";
}

/** The item that the cursor is on, and the one to keep in view. */
function placesAt({ view, cursor, run }: Glimpse): { current: number; followed: number } {
  const { items, waits } = view.turns;

  // A lane that waits for the user may be far from the latest event.
  const [wait] = waits;
  const waiting =
    cursor === view.last ? ((wait?.turn ?? wait)?.seq ?? run?.asks[0] ?? run?.agent?.held[0]?.seq) : undefined;
  const current = view.rowAt(waiting ?? cursor);

  return { current, followed: waiting === undefined && cursor === view.last ? items.length - 1 : current };
}

function ItemBody({ item, isCurrent }: { item: Item; isCurrent: boolean }): ReactNode {
  const sought = useSoughtAt(item.seq);
  if (item.kind === "call") return <CallCard view={item.call} isCurrent={isCurrent} />;
  if (item.kind === "turn") {
    return item.role === "planner" ? (
      <PlannerRow turn={item} isCurrent={isCurrent} />
    ) : (
      <TurnCard turn={item} isCurrent={isCurrent} />
    );
  }

  return (
    <Reached pattern={sought}>
      {item.kind === "input" && <InputRow {...item} />}
      {item.kind === "setback" && <SetbackRow {...item} />}
      {item.kind === "event" && <EventRow {...item} />}
    </Reached>
  );
}
