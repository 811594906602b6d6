// The source of the loop that made the run on show, to read. Before there is a run, it is that of a built-in loop.

import type { ReactNode } from "react";
import { EmptyState } from "../controls/EmptyState";
import { useMessages } from "../i18n/catalogue";
import { LOOP_SOURCES } from "../learn/loop-source";
import { OWN_LOOP } from "../state/draft";
import { useOptionalMoment } from "../state/moment";
import { messages } from "./messages";
import { SourceView } from "./SourceView";
import { useMarks } from "./use-marks";

export default function LoopSource({ loop }: { loop: string }): ReactNode {
  const t = useMessages(messages);
  const { view, cursor = 0 } = useOptionalMoment() ?? {};
  const builtIn = LOOP_SOURCES.get(loop);
  const marks = useMarks(builtIn?.phaseLines);

  const isImported = view?.importedAt(cursor) !== undefined;
  const code = loop === OWN_LOOP ? view?.settingsAt(cursor).code : builtIn?.code;
  if (isImported || code === undefined)
    return <EmptyState title={t("noSource")}>{isImported ? t("otherAgent") : t("unknownLoop", { loop })}</EmptyState>;

  return <SourceView label={t("source")} code={code} marks={marks} />;
}
