// A lesson from a file or a link. Opening a link runs nothing, so the lesson waits to be started.

import { useState, type ReactNode } from "react";
import type { Opened } from "../../client/worker";
import { useRoute } from "../app/router";
import { Button } from "../controls/Button";
import { EmptyState } from "../controls/EmptyState";
import { Failure } from "../controls/Failure";
import { useMessages } from "../i18n/catalogue";
import { useWords } from "../i18n/terms";
import { useQuery } from "../state/queries";
import { worker } from "../state/worker";
import { LessonPage } from "./LessonPage";
import { messages } from "./messages";
import { KEPT } from "./runs";

export function SharedLesson(): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const link = useRoute(({ params }) => params.data ?? "");
  const [started, setStarted] = useState<string>();
  const { data, error } = useQuery({
    queryKey: ["shared-lesson", link],
    queryFn: () => worker.askFiles<Opened>((it) => it.openLink(link)),
    ...KEPT,
  });

  if (data?.kind !== "lesson") return <div className="p-8">{data ? t("noLesson") : <Failure error={error} />}</div>;
  if (started === link) return <LessonPage name={`shared.${link.split(".")[1]}`} lesson={data.lesson} />;

  return (
    <EmptyState
      title={words(data.lesson.lesson)}
      action={
        <Button variant="primary" onClick={() => setStarted(link)}>
          {t("start")}
        </Button>
      }
    >
      {words(data.lesson.goal)} {t("startHint")}
    </EmptyState>
  );
}
