// What the two sides of the lockstep view have in common.

import { clsx } from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import type { ToolCall } from "../../../core/messages";
import { exactArguments } from "../../../core/tool";
import type { Phase } from "../../../views/phases";
import type { RunView } from "../../../views/run-view";
import type { TurnView } from "../../../views/turns";
import { Notice } from "../../controls/Notice";
import { toneClasses, type Tone } from "../../controls/tone";
import { useMessages } from "../../i18n/catalogue";
import { useProblemText } from "../../i18n/problem-text";
import { messages } from "./messages";

export interface PhaseProps {
  view: RunView;
  turn: TurnView;
  phase: Phase;
}

export function Caption({ children }: { children: string }): ReactNode {
  return <h4 className="text-muted">{children}</h4>;
}

export function Block({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div
      className={clsx(
        "rounded-control px-2.5 py-1.5 font-mono wrap-anywhere whitespace-pre-wrap text-ink!",
        toneClasses[tone],
      )}
    >
      {children}
    </div>
  );
}

/** Part of a request. What is new is lit, and the place where it starts is brought into view. */
export function Sent({ isNew, leads, children }: { isNew: boolean; leads?: boolean; children: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const scroller = element.current?.closest("[tabindex]");
    if (leads && scroller && element.current)
      scroller.scrollTop = element.current.getBoundingClientRect().top - scroller.getBoundingClientRect().top - 48;
  }, [leads]);

  return (
    <div
      ref={element}
      className={clsx(
        "border-l-3 px-2 py-0.5 font-mono wrap-anywhere whitespace-pre-wrap",
        isNew ? "border-user bg-user-soft" : "text-muted",
      )}
    >
      {children}
    </div>
  );
}

export function callText(call: ToolCall): string {
  const args = exactArguments(call);
  return `${call.name}(${typeof args === "string" ? args : JSON.stringify(args)})`;
}

export function Execution({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();

  return (
    turn.calls.length > 0 && (
      <>
        <Caption>{t("ran")}</Caption>
        {turn.calls.map(({ seq, call, finished }) => (
          <div key={seq} className="flex flex-col gap-1">
            <Block tone="tool">
              {callText(call)}
              {finished && !finished.problem && `\n→ ${finished.message.content}`}
            </Block>
            {finished?.problem && <Notice tone="failed">{problemText(finished.problem)}</Notice>}
          </div>
        ))}
      </>
    )
  );
}

export function ModelFailure({ turn: { ending } }: { turn: TurnView }): ReactNode {
  const problemText = useProblemText();
  return (
    ending?.type === "model.failed" &&
    ending.stop.problem && <Notice tone="failed">{problemText(ending.stop.problem)}</Notice>
  );
}
