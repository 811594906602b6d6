// Where a sub-agent's work begins and ends. The rows between these are set in under its caller.

import type { ReactNode } from "react";
import { isCompleted } from "../../core/stop";
import type { EventOf } from "../../journal/events";
import type { AgentView } from "../../views/turns";
import { Folded } from "../controls/Folded";
import { StopBadge } from "../controls/StopBadge";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { useLoopTitles } from "../state/built-ins";
import { messages } from "./messages";
import { CodeFailure } from "./OwnCode";
import { Speech } from "./Speech";

export function AgentStart({ event: { seq, name, task, loop } }: { event: EventOf<"agent.started"> }): ReactNode {
  const t = useMessages(messages);
  const titleOf = useLoopTitles();

  return (
    <Speech seq={seq} who={t("agentTask", { name })} tone="tool" aside={titleOf(loop)}>
      <Folded text={task} lines={4} />
    </Speech>
  );
}

export function AgentStop({ event, agent }: { event: EventOf<"agent.stopped">; agent: AgentView }): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();
  const { seq, stop } = event;
  const { problem, reason } = stop;
  const count = agent.turns.filter(({ role }) => role === "turn").length;

  return (
    <Speech seq={seq} who={agent.started.name} tone="tool">
      {isCompleted(stop) ? (
        <span className="text-muted">{t("agentAnswered", { count })}</span>
      ) : (
        <div className="flex">
          <StopBadge reason={reason} />
        </div>
      )}
      {problem && reason === "code_error" && <CodeFailure problem={problem} within={agent} />}
      {/* A model's error is shown by the turn that met it. */}
      {problem && reason !== "code_error" && reason !== "model_error" && (
        <span className="text-muted">{problemText(problem)}</span>
      )}
    </Speech>
  );
}
