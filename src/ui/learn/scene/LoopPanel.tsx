// The whole source of the loop that made the run, under its cycle.

import type { ReactNode } from "react";
import { DEFAULT_LOOP } from "../../../core/settings";
import type { Phase } from "../../../views/phases";
import { Panel } from "../../controls/Panel";
import { useMessages } from "../../i18n/catalogue";
import { messages } from "../../plan/messages";
import { CycleRow } from "../../source/CycleRow";
import LoopSource from "../../source/LoopSource";
import { useMoment } from "../../state/moment";

export default function LoopPanel({ phase }: { phase?: Phase }): ReactNode {
  const t = useMessages(messages);
  const { view, cursor } = useMoment();

  return (
    <Panel name={t("theLoop")} scroll={false} actions={<CycleRow phase={phase} />}>
      <LoopSource loop={view.scenarioAt(cursor).loop ?? DEFAULT_LOOP} phase={phase} />
    </Panel>
  );
}
