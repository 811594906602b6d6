// The run so far, under its task. The turn at the cursor is open, and the others are folded to a line each.

import { clsx } from "clsx";
import { use, useEffect, useRef, useState, type ReactNode, type RefObject } from "react";
import { indexAt } from "../../../journal/dated";
import type { Phase } from "../../../views/phases";
import type { RunView } from "../../../views/run-view";
import { passagesOf } from "../../../views/search";
import type { Item } from "../../../views/turns";
import { Panel } from "../../controls/Panel";
import { SoughtContext } from "../../controls/sought";
import { useMessages } from "../../i18n/catalogue";
import { CycleRow } from "../../source/CycleRow";
import { useMoment } from "../../state/moment";
import { EventRow, InputRow, SetbackRow } from "../../turns/EventRow";
import { messages } from "../../turns/messages";
import { Nested } from "../../turns/Nested";
import { useWording } from "../../turns/search/state";
import { watchTouches } from "../touch";
import { lastHolders } from "./folding";
import { OpenCall } from "./OpenCall";
import { FoldedTurn, OpenTurn } from "./Turn";

interface StoryProps {
  phase?: Phase;
  /** What the other panel shows. No turn is opened for a sought text that can be read there. */
  beside?: string[];
}

export function Story({ phase, beside = [] }: StoryProps): ReactNode {
  const t = useMessages(messages);
  const { view, cursor } = useMoment();

  const [task, ...items] = view.turns.items;
  const current = itemAt(view, cursor);
  const list = useCurrentInView(current);
  const opened = useOpened(current, beside);

  return (
    <Panel name={t("turns")} scroll={false} actions={phase && <CycleRow phase={phase} />}>
      <div className="max-h-1/2 shrink-0 overflow-auto border-b px-3 py-2">{task && <Row item={task} isOpen />}</div>
      <ol
        ref={list}
        tabIndex={0}
        aria-label={t("turns")}
        className="focus-inside relative min-h-0 flex-1 overflow-auto"
      >
        {items.map((item, index) => (
          <li
            key={index}
            tabIndex={-1}
            aria-current={item === current || undefined}
            className={clsx(
              "focus-inside flex border-b border-l-3 pr-3 pl-2.25",
              item === current ? "border-l-model bg-selected" : "border-l-transparent",
            )}
          >
            <Nested within={item.within} isSlim={!opened.has(item)}>
              <Row item={item} isOpen={opened.has(item)} />
            </Nested>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Row({ item, isOpen }: { item: Item; isOpen: boolean }): ReactNode {
  switch (item.kind) {
    case "turn":
      return isOpen ? <OpenTurn turn={item} /> : <FoldedTurn turn={item} />;
    case "call":
      return <OpenCall view={item.call} />;
    case "input":
      return <InputRow {...item} />;
    case "setback":
      return <SetbackRow {...item} />;
    case "event":
      return <EventRow {...item} />;
  }
}

function itemAt({ events, turns }: RunView, cursor: number): Item | undefined {
  const event = events[cursor];
  const own = turns.items[indexAt(turns.items, cursor)];

  return own?.seq === cursor ? own : ((event && turns.ownerOf(event)) ?? own);
}

/** The current row and, for each sought text that it lacks, the latest turn that has it. */
function useOpened(current: Item | undefined, beside: string[]): Set<Item | undefined> {
  const { view } = useMoment();
  const sought = use(SoughtContext);
  const wording = useWording();
  if (!sought) return new Set([current]);

  const textsOf = (item: Item): string[] =>
    passagesOf(view, item, wording).flatMap(({ text, sentAs }) => (sentAs ? [] : text));
  // A planner's line says what it decided, and its reply would only repeat the plan.
  const turns = view.turns.turns.filter(({ role }) => role !== "planner");

  return new Set([
    current,
    ...lastHolders<Item>(sought, turns, textsOf, [...beside, ...(current ? textsOf(current) : [])]),
  ]);
}

/** At first the story is shown to its end, if that leaves the current row's start in view. Later it moves the least. */
function useCurrentInView(current: Item | undefined): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  const [first] = useState(current);

  useEffect(() => {
    const scroller = list.current;
    const row = scroller?.querySelector<HTMLElement>("[aria-current]");
    if (!scroller || !row) return;

    const listening = new AbortController();
    const isTouched = watchTouches(scroller, listening.signal);

    // A row grows as its diff or its Markdown arrives.
    const sizes = new ResizeObserver(() => {
      const toEnd = Math.max(scroller.scrollTop, row.offsetTop + row.offsetHeight - scroller.clientHeight);
      if (!isTouched()) scroller.scrollTop = Math.min(row.offsetTop, current === first ? Infinity : toEnd);
    });
    sizes.observe(scroller);
    sizes.observe(row);

    return () => {
      sizes.disconnect();
      listening.abort();
    };
  }, [current, first]);

  return list;
}
