// The source of the loop that made the run on show, to read. Before there is a run, it is that of a built-in loop.

import type { ReactNode } from "react";
import type { Phase } from "../../views/phases";
import { EmptyState } from "../controls/EmptyState";
import { useMessages } from "../i18n/catalogue";
import { LOOP_SOURCES } from "../learn/loop-source";
import { OWN_LOOP } from "../state/draft";
import { useOptionalMoment } from "../state/moment";
import { messages } from "./messages";
import { SourceView } from "./SourceView";
import { useMarks } from "./use-marks";

/** `phase` lights that line of a built-in loop, where the cursor alone would light another. */
export default function LoopSource({ loop, phase }: { loop: string; phase?: Phase }): ReactNode {
  const t = useMessages(messages);
  const { view, cursor = 0 } = useOptionalMoment() ?? {};
  const builtIn = LOOP_SOURCES.get(loop);
  const marks = useMarks(builtIn?.phaseLines, phase);

  const isImported = view?.importedAt(cursor) !== undefined;
  const code = loop === OWN_LOOP ? view?.settingsAt(cursor).code : builtIn?.code;
  if (isImported || code === undefined)
    return <EmptyState title={t("noSource")}>{isImported ? t("otherAgent") : t("unknownLoop", { loop })}</EmptyState>;

  return <SourceView label={t("source")} code={code} marks={marks} />;
}
