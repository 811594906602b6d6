// The learner's side of an exercise: the editor, the verdict, the hints and the buttons.

import { RotateCcw } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { LoadedLesson } from "../../../formats/lesson-schema";
import { phaseOfLoop } from "../../../views/source-marks";
import { modifierName, useKey } from "../../app/keys";
import { Button } from "../../controls/Button";
import { Notice } from "../../controls/Notice";
import { Panel } from "../../controls/Panel";
import { useMessages } from "../../i18n/catalogue";
import { useTerms, useWords } from "../../i18n/terms";
import { CycleRow } from "../../source/CycleRow";
import { useOptionalMoment } from "../../state/moment";
import type { Attempt } from "./attempt";
import { AttemptEditor, editsLoop } from "./AttemptEditor";
import { CaseChips } from "./CaseChips";
import { messages } from "./messages";
import { Verdict } from "./Verdict";

interface WorkbenchProps {
  exercise: LoadedLesson["exercise"];
  attempt: Attempt;
  /** The case whose run is on show. */
  selected: number;
  onSelect: (index: number) => void;
}

export function Workbench({ exercise, attempt, selected, onSelect }: WorkbenchProps): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const words = useWords();
  const moment = useOptionalMoment();
  const [hintsShown, setHintsShown] = useState(0);

  const { edit, hints, cases } = exercise;
  const isLoop = editsLoop(edit);
  const phase = moment && attempt.state === "checked" ? phaseOfLoop(moment.view, moment.cursor) : undefined;
  const hasHintLeft = hintsShown < hints.length;

  useKey("Mod+Enter", t("check"), attempt.check);

  function reset(): void {
    attempt.reset();
    setHintsShown(0);
  }

  const footer = (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      {cases && <CaseChips cases={cases} attempt={attempt} selected={selected} onSelect={onSelect} />}
      <div className="ml-auto flex flex-wrap gap-1.5">
        <Button variant="ghost" icon={RotateCcw} onClick={reset}>
          <span className="in-[.presenting]:sr-only">{terms("reset")}</span>
        </Button>
        <Button onClick={hasHintLeft ? () => setHintsShown(hintsShown + 1) : attempt.showSolution}>
          {t(hasHintLeft ? "hint" : "solution")}
        </Button>
        <Button variant="primary" title={`${modifierName()}+Enter`} onClick={attempt.check}>
          {t("check")}
        </Button>
      </div>
    </div>
  );

  return (
    <Panel
      name={t(isLoop ? "yourLoop" : "yourTurn")}
      detail={!isLoop && <span className="truncate font-mono">{edit.join(" › ")}</span>}
      actions={isLoop && <CycleRow phase={phase} />}
      footer={footer}
      scroll={false}
    >
      <div className="flex min-h-0 flex-1 flex-col max-md:max-h-96 max-md:min-h-32 max-md:flex-auto">
        <AttemptEditor edit={edit} attempt={attempt} />
      </div>

      <div className="flex shrink-0 flex-col gap-1.5 overflow-auto px-3 py-2 md:max-h-1/2">
        <Verdict attempt={attempt} selected={selected} />
        {attempt.undo && (
          <Notice
            action={
              <Button size="small" onClick={attempt.undo}>
                {t("undo")}
              </Button>
            }
          >
            {t("replaced")}
          </Notice>
        )}
        {hints.slice(0, hintsShown).map((hint, index) => (
          <Notice key={index} tone="user">
            {words(hint)}
          </Notice>
        ))}
      </div>
    </Panel>
  );
}
