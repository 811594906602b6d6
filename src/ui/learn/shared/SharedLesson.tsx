// A lesson from a file or a link. Opening a link runs nothing, so the lesson waits to be started, once.

import { Play } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import type { Problem } from "../../../core/problem";
import type { Lesson } from "../../../formats/lesson-schema";
import { hrefOf } from "../../app/route";
import { useRoute } from "../../app/router";
import { Button } from "../../controls/Button";
import { Failure } from "../../controls/Failure";
import { Loading } from "../../controls/Lazy";
import { useMessages } from "../../i18n/catalogue";
import { useWords } from "../../i18n/terms";
import { useQuery } from "../../state/queries";
import { worker } from "../../state/worker";
import { pagesIn } from "../contents/place";
import { LessonPage } from "../LessonPage";
import { KEPT } from "../runs";
import { record, useProgress } from "../state";
import { messages } from "./messages";
import { MistakeBar, MistakeNotice } from "./Mistakes";
import { canKeep, claimName, keep, type OpenedLesson } from "./opened";

interface Shared {
  lesson: Lesson;
  entry: OpenedLesson;
  /** Those that need no run. */
  mistakes: Problem[];
}

export function SharedLesson(): ReactNode {
  const t = useMessages(messages);
  const link = useRoute(({ params }) => params.data ?? "");
  const { data, error, isPending } = useQuery({
    queryKey: ["shared-lesson", link],
    queryFn: () => read(link),
    ...KEPT,
  });
  const isStarted = useProgress((all) => Boolean(data && all[data.entry.name]));

  useEffect(() => void (data && keep({ ...data.entry, openedAt: Date.now() })), [data]);

  if (isPending) return <Loading />;
  if (!data) return <Cover>{error ? <Failure error={error} /> : <p>{t("noLesson")}</p>}</Cover>;
  if (!isStarted) return <Invitation {...data} />;

  return (
    <div key={link} className="flex h-full flex-col">
      <MistakeBar link={link} known={data.mistakes} />
      <div className="min-h-0 flex-1">
        <LessonPage name={data.entry.name} lesson={data.lesson} />
      </div>
    </div>
  );
}

/** It gives null for a link that holds something else. */
async function read(link: string): Promise<Shared | null> {
  const opened = await worker.askFiles((it) => it.openLessonLink(link));
  if (!opened) return null;

  const { lesson, digest, mistakes } = opened;
  const { lesson: title, goal, steps } = lesson;

  return {
    lesson,
    entry: { name: claimName(digest), link, title, goal, pages: pagesIn(steps.length), openedAt: Date.now() },
    mistakes,
  };
}

function Invitation({ entry, mistakes }: Shared): ReactNode {
  const t = useMessages(messages);
  const words = useWords();

  return (
    <Cover>
      <div className="flex flex-col items-start gap-2 rounded-panel border bg-panel p-5 wrap-anywhere">
        <p className="text-sm font-semibold text-model">
          {t("sharedLesson")} · {t("steps", { count: entry.pages })}
        </p>
        <h2 className="text-2xl font-bold">{words(entry.title)}</h2>
        <p>{words(entry.goal)}</p>
        <Button className="my-2" variant="primary" size="large" icon={Play} onClick={() => record(entry.name, {})}>
          {t("start")}
        </Button>
        <p className="text-sm text-muted">
          {t("startHint")} {!canKeep(entry) && t("notListed")}
        </p>
      </div>
      <MistakeNotice mistakes={mistakes} />
    </Cover>
  );
}

function Cover({ children }: { children: ReactNode }): ReactNode {
  const t = useMessages(messages);

  return (
    <div className="mx-auto flex min-h-full max-w-2xl flex-col justify-center gap-2 p-3 text-base">
      <a className="link self-start" href={hrefOf({ screen: "learn" })}>
        {t("allLessons")}
      </a>
      {children}
    </div>
  );
}
