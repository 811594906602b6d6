// The learner's side of an exercise: the editor, and the hints that they have asked for.

import type { ReactNode } from "react";
import { phaseOfLoop } from "../../../views/source-marks";
import { Button } from "../../controls/Button";
import { Notice } from "../../controls/Notice";
import { Panel } from "../../controls/Panel";
import { useMessages } from "../../i18n/catalogue";
import { useWords } from "../../i18n/terms";
import { CycleRow } from "../../source/CycleRow";
import { useOptionalMoment } from "../../state/moment";
import type { Attempt } from "./attempt";
import { AttemptEditor, editsLoop, type Path } from "./AttemptEditor";
import { messages } from "./messages";

export function AttemptPanel({ edit, attempt }: { edit: Path; attempt: Attempt }): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const moment = useOptionalMoment();

  const isLoop = editsLoop(edit);
  const phase = moment && attempt.state === "checked" ? phaseOfLoop(moment.view, moment.cursor) : undefined;
  const undo = attempt.undo && (
    <Button size="small" onClick={attempt.undo}>
      {t("undo")}
    </Button>
  );

  return (
    <Panel
      name={t(isLoop ? "yourLoop" : "yourTurn")}
      detail={!isLoop && <span className="truncate font-mono">{edit.join(" › ")}</span>}
      actions={isLoop && <CycleRow phase={phase} />}
      scroll={false}
    >
      <div className="flex min-h-0 flex-1 flex-col max-md:max-h-80 max-md:min-h-24 max-md:flex-auto">
        <AttemptEditor edit={edit} attempt={attempt} />
      </div>

      <div aria-live="polite" className="flex shrink-0 flex-col gap-1.5 not-empty:border-t not-empty:p-2">
        {attempt.hints.map((hint, index) => (
          <Notice key={index} tone="user">
            {words(hint)}
          </Notice>
        ))}
        {undo && <Notice action={undo}>{t("replaced")}</Notice>}
      </div>
    </Panel>
  );
}
