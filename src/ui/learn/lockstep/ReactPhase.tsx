// What ReAct sends, receives or does in one phase.

import type { ReactNode } from "react";
import { asWritten } from "../../../core/json";
import type { ReactParse } from "../../../core/react";
import { textOf } from "../../../core/request";
import { sourceRows } from "../../../views/sources";
import { replyOf } from "../../../views/turns";
import { useMessages } from "../../i18n/catalogue";
import { useProblemText } from "../../i18n/problem-text";
import { ParsedText } from "../../turns/ParsedText";
import { messages } from "./messages";
import { Answer, Block, Caption, Execution, Remark, type PhaseProps } from "./parts";
import { ReactRequest } from "./Requests";

export function ReactPhase(props: PhaseProps): ReactNode {
  const t = useMessages(messages);
  const { turn, frame } = props;
  const reply = replyOf(turn)?.message;
  const isParsed = frame.phase === "parse";

  if (frame.phase === "request") return <ReactRequest {...props} />;
  if (!reply) return null;
  if (frame.phase === "execute") return <Execution turn={turn} />;
  if (frame.phase === "observe") return <Added {...props} />;

  const { move, ranges } = turn.parse ?? {};
  if (move?.kind === "final" && !ranges?.cut) {
    return (
      <>
        <Caption>{t(isParsed ? "readFinal" : "wrote")}</Caption>
        <Answer label={reply.content.slice(0, ranges?.answer?.[0])} text={move.answer} />
      </>
    );
  }

  return (
    <>
      <Caption>{t(isParsed ? "read" : "wrote")}</Caption>
      <Block tone="model">
        <ParsedText text={reply.content} parse={isParsed ? turn.parse : undefined} />
      </Block>
      {isParsed && turn.parse && <Reading parse={turn.parse} />}
    </>
  );
}

function Added({ view, turn }: PhaseProps): ReactNode {
  const t = useMessages(messages);
  const next = view.turns.turns.find(({ previous }) => previous === turn);
  const added = next
    ? sourceRows(view, next)
        .rows.filter(({ change, source }) => change && source.kind !== "reply")
        .map(({ source }) => textOf(source))
    : turn.calls.flatMap(({ finished }) => (finished ? `Observation: ${finished.message.content}` : []));

  return (
    <>
      <Caption>{t(added.length > 0 ? "added" : "nothingAdded")}</Caption>
      {added.map((text, index) => (
        <Block key={index} tone="user">
          {text.trimEnd()}
        </Block>
      ))}
    </>
  );
}

export function Reading({ parse: { move, repairs } }: { parse: ReactParse }): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();

  return (
    <>
      {move.kind === "action" && <Block tone="tool">{`→ ${move.tool}(${asWritten(move.input)})`}</Block>}
      {move.kind === "final" && <Answer label={t("answer")} text={move.answer} />}
      {move.kind === "unreadable" && <Remark tone="failed">{problemText(move.problem)}</Remark>}
      {repairs.includes("invented_observation") && <Remark tone="harness">{t("cut")}</Remark>}
    </>
  );
}
