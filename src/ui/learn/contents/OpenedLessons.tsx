// The lessons that the user has opened from files and links, latest first.

import { FileText, FileUp, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, IconButton } from "../../controls/Button";
import { useMessages } from "../../i18n/catalogue";
import { locales, useLanguage } from "../../i18n/language";
import { useWords } from "../../i18n/terms";
import { showImport } from "../../share/buttons";
import { UndoNotice } from "../../workbench/UndoNotice";
import { forget, keep, latestFirst, useOpened, type OpenedLesson } from "../shared/opened";
import { useProgress } from "../state";
import { LessonRow } from "./LessonRow";
import { messages } from "./messages";
import { pageToOpen } from "./place";

export function OpenedLessons(): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const lessons = latestFirst(useOpened());
  const [removed, setRemoved] = useState<OpenedLesson>();

  function remove(lesson: OpenedLesson): void {
    forget(lesson.name);
    setRemoved(lesson);
  }

  function restore(lesson: OpenedLesson): void {
    keep(lesson);
    setRemoved(undefined);
  }

  return (
    <section aria-label={t("opened")} className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <div>
          <h3 className="text-[1rem] font-semibold">{t("opened")}</h3>
          <p className="text-sm text-muted">{t("openedHint")}</p>
        </div>
        <Button icon={FileUp} onClick={() => showImport()}>
          {t("openFile")}
        </Button>
      </div>

      {removed && (
        <UndoNotice key={removed.name} onUndo={() => restore(removed)}>
          {t("removed", { title: words(removed.title) })}
        </UndoNotice>
      )}

      <ul className="grid gap-2 empty:hidden sm:grid-cols-2">
        {lessons.map((lesson) => (
          <Item key={lesson.name} lesson={lesson} onRemove={() => remove(lesson)} />
        ))}
      </ul>
    </section>
  );
}

function Item({ lesson, onRemove }: { lesson: OpenedLesson; onRemove: () => void }): ReactNode {
  const { name, link, title, goal, pages, openedAt } = lesson;
  const t = useMessages(messages);
  const words = useWords();
  const progress = useProgress((all) => all[name]);

  // Each edit of a teacher's file is another lesson with the same title, so the time tells them apart.
  const date = new Date(openedAt).toLocaleString(locales[useLanguage()], { dateStyle: "medium", timeStyle: "short" });

  return (
    <li className="flex min-w-0 overflow-hidden rounded-panel border bg-panel">
      <LessonRow
        to={{ screen: "learn", path: ["shared", String(pageToOpen(progress))], params: { data: link } }}
        mark={<FileText aria-hidden className="size-3.5" />}
        title={title}
        goal={goal}
        pages={pages}
        progress={progress}
        remark={t("openedOn", { date })}
      />
      <IconButton className="m-2.5 ml-1" icon={X} label={t("remove", { title: words(title) })} onClick={onRemove} />
    </li>
  );
}
