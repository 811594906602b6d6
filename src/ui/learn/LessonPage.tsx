// One lesson: its narrated steps, its question and its exercise.

import { useEffect, useMemo, type ReactNode } from "react";
import type { Lesson, LessonStep, LoadedLesson } from "../../formats/lesson-schema";
import { loadLesson, scenarioOfStep } from "../../scenarios/lesson-scenarios";
import { LESSONS, PARTS } from "../../scenarios/lessons";
import { hrefOf } from "../app/route";
import { navigate, useRoute } from "../app/router";
import { Failure } from "../controls/Failure";
import { Loading } from "../controls/Lazy";
import { useMessages } from "../i18n/catalogue";
import { useLanguage } from "../i18n/language";
import { useWords } from "../i18n/terms";
import { useQuery } from "../state/queries";
import { Exercise } from "./exercise/Exercise";
import { LockstepStep } from "./lockstep/LockstepStep";
import { messages } from "./messages";
import { Question } from "./Question";
import { KEPT, runAside } from "./runs";
import { Scene } from "./scene/Scene";
import { Stage } from "./Stage";
import { record } from "./state";

const PATH = PARTS.flatMap(({ lessons }) => lessons);

export function LessonPage({ name, lesson }: { name: string; lesson: Lesson }): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const route = useRoute();
  const language = useLanguage();
  const place = usePlace(name);

  const total = lesson.steps.length + 2;
  const page = Math.min(total, Math.max(1, Math.trunc(Number(route.path[1])) || 1));
  const step = lesson.steps[page - 1];
  const isQuestion = page === total - 1;
  const highlight = useMemo(() => step?.highlight?.map(words), [step, words]);

  const { data: loaded, error } = useQuery({
    queryKey: ["lesson", name, language],
    queryFn: () => loadLesson(lesson, language),
    ...KEPT,
  });

  useEffect(() => record(name, { page }), [name, page]);

  const ask = isQuestion ? t("predict", { ask: words(lesson.question.ask) }) : words(lesson.exercise.ask);

  return (
    <Stage
      label={`${place} · ${words(lesson.lesson)}`}
      title={words(lesson.lesson)}
      heading={step ? words(step.say) : ask}
      highlight={highlight}
      at={page}
      total={total}
      onMove={(to) => navigate({ ...route, path: [route.path[0] ?? name, String(to)] })}
      controls={page === total ? <NextLesson name={name} /> : step?.show === "lockstep" && <BreakIt lesson={lesson} />}
    >
      <Failure error={error} />
      {page === 1 && <p className="px-2 text-muted in-[.presenting]:hidden">{words(lesson.goal)}</p>}
      {isQuestion ? (
        <Question name={name} question={lesson.question} />
      ) : loaded ? (
        <Page name={name} lesson={loaded} page={page} />
      ) : (
        !error && <Loading />
      )}
    </Stage>
  );
}

function Page({ name, lesson, page }: { name: string; lesson: LoadedLesson; page: number }): ReactNode {
  const language = useLanguage();
  const step = lesson.steps[page - 1];
  if (!step) return <Exercise name={name} lesson={lesson} />;

  // Side by side stays from step to step, since it holds the choice of a real model.
  if (step.show === "lockstep") return <LockstepStep lesson={lesson} step={step} />;
  return <SceneStep key={`${name} ${page} ${language}`} lesson={lesson} step={step} />;
}

function SceneStep({ lesson, step }: { lesson: LoadedLesson; step: LessonStep }): ReactNode {
  const scenario = scenarioOfStep(lesson, step);
  const { data, error } = useQuery({
    queryKey: ["scene", scenario],
    queryFn: ({ signal }) => runAside(scenario, signal),
    ...KEPT,
  });

  if (error) return <Failure error={error} />;
  return data ? <Scene view={data} step={step} /> : <Loading />;
}

/** Where the lesson is on the path. */
function usePlace(name: string): string {
  const t = useMessages(messages);
  const words = useWords();
  const part = PARTS.find(({ lessons }) => lessons.includes(name));
  if (!part) return t("sharedLesson");

  const { title, lessons } = part;
  const inPart = t("placeInPart", { part: words(title), at: lessons.indexOf(name) + 1, total: lessons.length });
  return `${inPart} · ${t("lessonNumber", { number: PATH.indexOf(name) + 1 })}`;
}

function NextLesson({ name }: { name: string }): ReactNode {
  const t = useMessages(messages);
  const next = PATH.includes(name) && PATH.slice(PATH.indexOf(name) + 1).find((each) => LESSONS.has(each));

  return (
    next && (
      <a className="link leading-8 md:px-2" href={hrefOf({ screen: "learn", path: [next, "1"] })}>
        {t("nextLesson")}
      </a>
    )
  );
}

/** Side by side can open only a scenario that has a name. */
function BreakIt({ lesson: { scenario } }: { lesson: Lesson }): ReactNode {
  const t = useMessages(messages);

  return (
    typeof scenario === "string" && (
      <a
        className="link leading-8 md:px-2"
        href={hrefOf({ screen: "learn", path: ["lockstep"], params: { scenario } })}
      >
        {t("breakIt")}
      </a>
    )
  );
}
