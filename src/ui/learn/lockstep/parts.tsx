// What the two sides have in common.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { ToolCall } from "../../../core/messages";
import { exactArguments } from "../../../core/tool";
import type { Frame, Sides } from "../../../views/lockstep";
import type { RunView } from "../../../views/run-view";
import type { CallView, TurnView } from "../../../views/turns";
import { Markdown } from "../../controls/Markdown";
import { Notice } from "../../controls/Notice";
import { toneClasses, type Tone } from "../../controls/tone";
import { useMessages } from "../../i18n/catalogue";
import { useProblemText } from "../../i18n/problem-text";
import { messages } from "./messages";

export const LOOP_OF: Sides<string> = { react: "react", calling: "function-calling" };

export interface PhaseProps {
  view: RunView;
  turn: TurnView;
  frame: Frame;
}

export function Caption({ children }: { children: string }): ReactNode {
  return <h4 className="px-1 text-muted">{children}</h4>;
}

export function Block({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div
      tabIndex={0}
      className={clsx(
        "focus-inside min-h-[calc(1lh+0.5rem)] overflow-auto rounded-control px-2 py-1 font-mono wrap-anywhere whitespace-pre-wrap text-ink! *:leading-[inherit]! max-md:max-h-44",
        toneClasses[tone],
      )}
    >
      {children}
    </div>
  );
}

export function Remark({ tone, children }: { tone?: Tone; children: string }): ReactNode {
  return (
    <Notice tone={tone} className="px-2! py-1!">
      {children}
    </Notice>
  );
}

/** `label` is what the protocol puts before the answer. */
export function Answer({ label, text }: { label?: string; text: string }): ReactNode {
  return (
    <Block tone="model">
      {label}
      <Markdown text={text} className="font-sans whitespace-normal" />
    </Block>
  );
}

/** JSON on one line, with a space after each comma and colon so that it wraps between values. */
export function inlineJson(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/,\n */g, ", ").replace(/\n */g, "");
}

export function callText(call: ToolCall): string {
  const args = exactArguments(call);
  return `${call.name}(${typeof args === "string" ? args : JSON.stringify(args)})`;
}

function outcomeOf({ finished }: CallView): "ran" | "refused" | "held" {
  if (!finished) return "held";
  return finished.neverRan ? "refused" : "ran";
}

export function Execution({ turn: { calls } }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const outcomes = calls.map(outcomeOf);
  if (calls.length === 0) return <Caption>{t("nothingRan")}</Caption>;

  return calls.flatMap((call, index) => [
    outcomes[index] !== outcomes[index - 1] && <Caption key={`caption${call.seq}`}>{t(outcomeOf(call))}</Caption>,
    <Executed key={call.seq} {...call} />,
  ]);
}

function Executed({ call, finished }: CallView): ReactNode {
  const problemText = useProblemText();

  return (
    <>
      <Block tone={finished && !finished.neverRan ? "tool" : "neutral"}>
        {callText(call)}
        {finished && !finished.problem && `\n→ ${finished.message.content}`}
      </Block>
      {finished?.problem && <Remark tone="failed">{problemText(finished.problem)}</Remark>}
    </>
  );
}

export function ModelFailure({ turn: { ending } }: { turn: TurnView }): ReactNode {
  const problemText = useProblemText();
  const problem = ending?.type === "model.failed" && ending.stop.problem;

  return problem && <Remark tone="failed">{problemText(problem)}</Remark>;
}
