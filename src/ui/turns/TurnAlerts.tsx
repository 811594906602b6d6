// What went wrong with a model call, what the harness made of it, and the form for a user who plays the model.

import { lazy, type ReactNode } from "react";
import { replyOf, type TurnView } from "../../views/turns";
import { KeyButton } from "../connections/KeyButton";
import { Button } from "../controls/Button";
import { Lazy } from "../controls/Lazy";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { showSetupDialog } from "../setup/dialogs";
import { forkRun } from "../state/commands";
import { useGlimpse } from "../state/moment";
import { messages } from "./messages";

const HeldReply = lazy(() => import("../agent/HeldReply"));
const PlayTheModel = lazy(() => import("./PlayTheModel"));

export function TurnAlerts({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();
  const { run } = useGlimpse();

  const { ending, parse, refusal } = turn;
  const reply = replyOf(turn);
  const held = run?.agent?.held.find(({ seq }) => seq === turn.seq);
  const failure =
    ending?.type === "model.failed" && ending.stop.reason === "model_error" ? ending.stop.problem : undefined;
  const askAgain = (): void => forkRun(turn.seq, { kind: "retry" });
  const remedies = run && failure && (
    <>
      <KeyButton part={turn.role === "planner" ? "planner" : "model"} problems={[failure]} onDone={askAgain} />
      {run.info.modelKind === "browser" && (
        <Button size="small" onClick={() => showSetupDialog("browserModel")}>
          {t("browserModels")}
        </Button>
      )}
      <Button size="small" onClick={askAgain}>
        {t("askAgain")}
      </Button>
    </>
  );

  return (
    <>
      {failure && (
        <Notice tone="failed" action={remedies}>
          {problemText(failure)}
        </Notice>
      )}
      {reply?.truncated && <Notice tone="harness">{t("truncated")}</Notice>}
      {reply?.warnings?.map((warning) => (
        <Notice key={warning.code} tone="harness">
          {problemText(warning)}
        </Notice>
      ))}
      {parse?.repairs.includes("invented_observation") && <Notice tone="harness">{t("invented")}</Notice>}
      {parse?.move.kind === "unreadable" && (
        <Notice tone="harness" title={t("unreadable")}>
          {problemText(parse.move.problem)}
        </Notice>
      )}
      {refusal && (
        <Notice tone="harness" title={t(refusalHeading(turn))}>
          {refusal.problems.map(problemText).join(" ")}
        </Notice>
      )}
      {held && (
        <Lazy>
          <HeldReply key={held.number} held={held} />
        </Lazy>
      )}
      {run?.asks.includes(turn.seq) && (
        <Lazy>
          <PlayTheModel turn={turn} />
        </Lazy>
      )}
    </>
  );
}

export function refusalHeading({ role }: TurnView): "refusedFinish" | "refusedReply" {
  return role === "turn" ? "refusedFinish" : "refusedReply";
}
