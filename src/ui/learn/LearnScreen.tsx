// Learn: the list of lessons, and whichever page of it the address names.

import { Check, Columns2, ScanText } from "lucide-react";
import type { ReactNode } from "react";
import { LESSONS } from "../../scenarios/lessons";
import { hrefOf } from "../app/route";
import { useRoute } from "../app/router";
import { Badge } from "../controls/Badge";
import { useMessages } from "../i18n/catalogue";
import { useWords } from "../i18n/terms";
import { LessonPage } from "./LessonPage";
import { LockstepPage } from "./lockstep/LockstepPage";
import { messages } from "./messages";
import { ParserBench } from "./lockstep/ParserBench";
import { SharedLesson } from "./SharedLesson";
import { useProgress } from "./state";

export default function LearnScreen(): ReactNode {
  const [name = ""] = useRoute((route) => route.path);
  const lesson = LESSONS.get(name);

  if (name === "lockstep") return <LockstepPage />;
  if (name === "parser") return <ParserBench />;
  if (name === "shared") return <SharedLesson />;

  return lesson ? <LessonPage key={name} name={name} lesson={lesson} /> : <Contents />;
}

function Contents(): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const progress = useProgress();

  return (
    <div className="mx-auto flex max-w-5xl flex-col gap-3 p-4 text-base">
      <div>
        <h2 className="text-xl font-bold">{t("learn")}</h2>
        <p className="text-muted">{t("intro")}</p>
      </div>

      <div className="grid gap-2 sm:grid-cols-2">
        {[...LESSONS].map(([name, { lesson, goal }], index) => {
          const { page, isSolved } = progress[name] ?? {};
          const badge = isSolved ? (
            <Badge tone="passed" icon={Check}>
              {t("finished")}
            </Badge>
          ) : (
            page && <Badge>{t("started")}</Badge>
          );

          return (
            <Card
              key={name}
              path={[name, String((!isSolved && page) || 1)]}
              mark={index + 1}
              title={words(lesson)}
              badge={badge}
            >
              {words(goal)}
            </Card>
          );
        })}
        <Card path={["lockstep"]} mark={<Columns2 aria-hidden className="size-4" />} title={t("lockstep")}>
          {t("lockstepHint")}
        </Card>
        <Card path={["parser"]} mark={<ScanText aria-hidden className="size-4" />} title={t("bench")}>
          {t("benchHint")}
        </Card>
      </div>
    </div>
  );
}

function Card({
  path,
  mark,
  title,
  badge,
  children,
}: {
  path: string[];
  mark: ReactNode;
  title: string;
  badge?: ReactNode;
  children: string;
}): ReactNode {
  return (
    <a
      href={hrefOf({ screen: "learn", path })}
      className="flex gap-3 rounded-panel border bg-panel p-3.5 hover:border-model"
    >
      <span
        className={`grid size-8 shrink-0 place-items-center rounded-full font-bold ${typeof mark === "number" ? "bg-model-soft text-model" : "bg-tool-soft text-tool"}`}
      >
        {mark}
      </span>
      <span className="min-w-0">
        <span className="flex flex-wrap items-center gap-x-2 font-semibold">
          {title} {badge}
        </span>
        <span className="text-muted">{children}</span>
      </span>
    </a>
  );
}
