// What ReAct sends, receives or does in one phase.

import type { ReactNode } from "react";
import { asWritten } from "../../../core/json";
import type { ReactParse } from "../../../core/react";
import { textOf } from "../../../core/request";
import { sourceRows } from "../../../views/sources";
import { replyOf } from "../../../views/turns";
import { Notice } from "../../controls/Notice";
import { useMessages } from "../../i18n/catalogue";
import { useProblemText } from "../../i18n/problem-text";
import { ParsedText } from "../../turns/ParsedText";
import { messages } from "./messages";
import { Block, Caption, Execution, ModelFailure, Sent, type PhaseProps } from "./parts";

export function ReactPhase({ view, turn, phase }: PhaseProps): ReactNode {
  const t = useMessages(messages);
  const reply = replyOf(turn)?.message;

  if (phase === "request") {
    const { rows } = sourceRows(view, turn);
    const firstNew = rows.find(({ change }) => change);

    return (
      <>
        <Caption>{t("sent")}</Caption>
        <div>
          {rows.map((row) => (
            <Sent key={row.source.key} isNew={!turn.previous || row.change !== undefined} leads={row === firstNew}>
              {textOf(row.source).trimEnd()}
            </Sent>
          ))}
        </div>
      </>
    );
  }

  if (!reply) return <ModelFailure turn={turn} />;
  if (phase === "execute")
    return turn.calls.length > 0 ? <Execution turn={turn} /> : turn.parse && <Reading parse={turn.parse} />;

  if (phase === "observe") {
    const next = view.turns.turns.find(({ previous }) => previous === turn);
    const added = next
      ? sourceRows(view, next)
          .rows.filter(({ change, source }) => change && source.kind !== "reply")
          .map(({ source }) => textOf(source))
      : turn.calls.map(({ finished }) => `Observation: ${finished?.message.content}`);

    return (
      <>
        <Caption>{t("added")}</Caption>
        {added.map((text, index) => (
          <Block key={index} tone="user">
            {text.trimEnd()}
          </Block>
        ))}
      </>
    );
  }

  return (
    <>
      <Caption>{t("wrote")}</Caption>
      <Block tone="model">
        <ParsedText text={reply.content} parse={phase === "parse" ? turn.parse : undefined} />
      </Block>
      {phase === "parse" && turn.parse && <Reading parse={turn.parse} />}
    </>
  );
}

export function Reading({ parse: { move, repairs } }: { parse: ReactParse }): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();

  return (
    <>
      <Caption>{t("read")}</Caption>
      {move.kind === "action" && <Block tone="tool">{`${move.tool}(${asWritten(move.input)})`}</Block>}
      {move.kind === "final" && <Notice tone="passed">{t("answer", { answer: move.answer })}</Notice>}
      {move.kind === "unreadable" && <Notice tone="failed">{problemText(move.problem)}</Notice>}
      {repairs.includes("invented_observation") && <Notice tone="harness">{t("cut")}</Notice>}
    </>
  );
}
