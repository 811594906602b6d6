// Offers to do what should have followed the run's stop and did not: its simulated user's turn, or its checks.

import type { ReactNode } from "react";
import type { RunView } from "../../views/run-view";
import { hasChecks } from "../../views/standing";
import { dueSimulation, failureOfUser } from "../../views/user-turns";
import { KeyButton } from "../connections/KeyButton";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { goOn } from "../state/commands";
import { messages } from "./messages";

const ACTIONS = { notHeardOut: "goOnSimulating", notChecked: "checkNow", someUnjudged: "checkAgain" } as const;

export function ReviewOffer({ view }: { view: RunView }): ReactNode {
  const t = useMessages(messages);
  const lack = lackOf(view);
  if (!lack) return null;

  const review = (): void => void goOn((it, run) => it.review(run));
  const problems = [failureOfUser(view.events), ...(view.checks ?? [])].flatMap((each) => each?.problem ?? []);
  const action = (
    <>
      <KeyButton part="judge" problems={problems} onDone={review} />
      <Button size="small" onClick={review}>
        {t(ACTIONS[lack])}
      </Button>
    </>
  );

  return (
    <Notice tone="harness" action={action}>
      {t(lack)}
    </Notice>
  );
}

/** A run that was cancelled has not had its say, so there is nothing to check. Nor can an outside agent's be checked here. */
function lackOf(view: RunView): keyof typeof ACTIONS | undefined {
  if (view.importedAt(view.last)) return undefined;
  if (dueSimulation(view)) return "notHeardOut";
  if (view.checks) return view.checks.some(({ outcome }) => outcome === "unjudged") ? "someUnjudged" : undefined;

  const hasEnded = view.latestStop && view.latestStop.stop.reason !== "cancelled";
  return hasEnded && hasChecks(view.scenarioAt(view.last)) ? "notChecked" : undefined;
}
