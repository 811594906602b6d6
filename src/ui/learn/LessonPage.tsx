// One lesson: its narrated steps, its question and its exercise.

import { useEffect, type ReactNode } from "react";
import type { Lesson } from "../../formats/lesson-schema";
import { loadLesson } from "../../scenarios/lesson-scenarios";
import { LESSONS } from "../../scenarios/lessons";
import { seqOf } from "../../views/lockstep";
import type { RunView } from "../../views/run-view";
import { hrefOf } from "../app/route";
import { navigate, useRoute } from "../app/router";
import { Failure } from "../controls/Failure";
import { Loading } from "../controls/Lazy";
import { useMessages } from "../i18n/catalogue";
import { useLanguage } from "../i18n/language";
import { useWords } from "../i18n/terms";
import { useQuery } from "../state/queries";
import { Exercise } from "./exercise/Exercise";
import { Lockstep } from "./lockstep/Lockstep";
import { messages } from "./messages";
import { Question } from "./Question";
import { KEPT, openInPlayground, runAside, usePair } from "./runs";
import { Scene } from "./Scene";
import { Stage } from "./Stage";
import { record } from "./state";

type Step = Lesson["steps"][number];

export function LessonPage({ name, lesson }: { name: string; lesson: Lesson }): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const route = useRoute();
  const language = useLanguage();

  const total = lesson.steps.length + 2;
  const page = Math.min(total, Math.max(1, Math.trunc(Number(route.path[1])) || 1));
  const step = lesson.steps[page - 1];
  const { data: run, error } = useQuery({
    queryKey: ["lesson", name, language],
    queryFn: () => loadLesson(lesson, language).then(async (it) => ({ ...it, ...(await runAside(it.scenario)) })),
    ...KEPT,
  });
  const hasLockstep = lesson.steps.some(({ show }) => show === "lockstep");
  const { data: pair, error: pairError } = usePair(hasLockstep ? run?.scenario : undefined);

  useEffect(() => record(name, { page }), [name, page]);

  const names = [...LESSONS.keys()];
  const number = names.indexOf(name) + 1;
  const next = number > 0 ? names[number] : undefined;
  const shown = step?.show === "lockstep" ? pair?.react : run?.view;
  const cursor = shown && (step ? cursorFor(shown, step) : shown.last);
  const frame =
    pair?.frames.find(
      ({ react, phase }) => react?.number === (step?.turn ?? 1) && phase === (step?.phase ?? "observe"),
    ) ?? pair?.frames.at(-1);

  const breakable = step?.show === "lockstep" &&
    typeof lesson.scenario === "string" && {
      screen: "learn",
      path: ["lockstep"],
      params: { scenario: lesson.scenario },
    };
  const onward = page === total && next ? { screen: "learn", path: [next, "1"] } : breakable;

  return (
    <Stage
      label={`${number > 0 ? t("lessonNumber", { number }) : t("sharedLesson")} · ${words(lesson.lesson)}`}
      heading={
        step
          ? words(step.say)
          : page < total
            ? `${t("predict")}: ${words(lesson.question.ask)}`
            : words(lesson.exercise.ask)
      }
      at={page}
      total={total}
      onMove={(to) => navigate({ ...route, path: [route.path[0] ?? name, String(to)] })}
      onOpen={shown && (() => openInPlayground(shown, cursor ?? 0, words(lesson.lesson)))}
      controls={
        onward && (
          <a className="link leading-8 md:px-2" href={hrefOf(onward)}>
            {t(page === total ? "nextLesson" : "breakIt")}
          </a>
        )
      }
    >
      <Failure error={error ?? pairError} />
      {page === 1 && <p className="px-2 text-muted in-[.presenting]:hidden">{words(lesson.goal)}</p>}
      {!shown && !error && !pairError && page !== total - 1 && <Loading />}
      {step?.show === "lockstep" && pair && frame && <Lockstep pair={pair} frame={frame} />}
      {step && step.show !== "lockstep" && run && (
        <Scene
          key={page}
          view={run.view}
          start={cursor ?? 0}
          beside={step.show === "request" || step.show === "source" ? "context" : step.show}
        />
      )}
      {page === total - 1 && <Question name={name} question={lesson.question} />}
      {page === total && run && <Exercise name={name} lesson={run} />}
    </Stage>
  );
}

/** A plan moves when the planner has judged a turn, so there "observe" runs on to the start of the next. */
function cursorFor({ turns: { turns }, last }: RunView, { turn: number = 1, phase = "observe", show }: Step): number {
  const [turn, next] = turns.filter((each) => each.role === "turn" && each.number >= number);
  if (!turn) return last;

  return show === "plan" && phase === "observe" && !turn.refusal ? (next?.seq ?? last + 1) - 1 : seqOf(turn, phase);
}
