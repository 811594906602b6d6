// An exercise's buttons. Once the hints are used up, their button gives the solution.

import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { modifierName, useKey } from "../../app/keys";
import { Button } from "../../controls/Button";
import { useMessages } from "../../i18n/catalogue";
import { useTerms } from "../../i18n/terms";
import type { Attempt } from "./attempt";
import { messages } from "./messages";

export function Actions({ attempt }: { attempt: Attempt }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const { reset, showHint, showSolution, check } = attempt;

  useKey("Mod+Enter", t("check"), check);

  return (
    <div className="ml-auto flex flex-wrap gap-1.5">
      <Button variant="ghost" icon={RotateCcw} onClick={reset}>
        <span className="in-[.presenting]:sr-only">{terms("reset")}</span>
      </Button>
      <Button onClick={showHint ?? showSolution}>{t(showHint ? "hint" : "solution")}</Button>
      <Button variant="primary" title={`${modifierName()}+Enter`} onClick={check}>
        {t("check")}
      </Button>
    </div>
  );
}
