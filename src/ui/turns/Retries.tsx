// The attempts at a model call that failed and were tried again.

import { useEffect, useState, type ReactNode } from "react";
import type { EventOf } from "../../journal/events";
import type { TurnView } from "../../views/turns";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { messages } from "./messages";
import { Reached, useSoughtAt } from "./search/Reached";

export function Retries({ turn: { retries, ending } }: { turn: TurnView }): ReactNode {
  const sought = useSoughtAt(...retries.map(({ seq }) => seq));
  if (retries.length === 0) return null;

  return (
    <Reached pattern={sought}>
      {retries.map((retry) => (
        <RetryLine key={retry.seq} retry={retry} isPending={!ending && retry === retries.at(-1)} />
      ))}
    </Reached>
  );
}

function RetryLine({
  retry: { attempt, waitMs, problem },
  isPending,
}: {
  retry: EventOf<"model.retried">;
  isPending: boolean;
}): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();
  const [seconds, setSeconds] = useState(Math.ceil(waitMs / 1000));
  const counts = isPending && seconds > 0;

  useEffect(() => {
    const timer = counts ? setInterval(() => setSeconds((left) => left - 1), 1000) : undefined;
    return () => clearInterval(timer);
  }, [counts]);

  return (
    <Notice tone="harness" title={counts ? t("retrying", { attempt, seconds }) : t("retried", { attempt })}>
      {problemText(problem)}
    </Notice>
  );
}
