// The bundled lessons as a path in parts, with its length and the learner's place on it.

import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Words } from "../../../core/words";
import { LESSONS, PARTS } from "../../../scenarios/lessons";
import { hrefOf, type Destination } from "../../app/route";
import { useMessages } from "../../i18n/catalogue";
import { useWords } from "../../i18n/terms";
import { useProgress } from "../state";
import { LessonRow, Meter } from "./LessonRow";
import { messages } from "./messages";
import { destinationIn, nextOnPath, pagesIn, useLatest } from "./place";

interface Station {
  name: string;
  number: number;
  title: Words;
  goal: Words;
  pages: number;
}

const STATIONS = [...LESSONS].map(([name, { lesson, goal, steps }], index): Station => ({
  name,
  number: index + 1,
  title: lesson,
  goal,
  pages: pagesIn(steps.length),
}));

export function LessonPath(): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const progress = useProgress();
  const latest = useLatest(({ name }) => name);

  const next = nextOnPath([...LESSONS.keys()], progress, latest);
  const finishedIn = (stations: Station[]): number => stations.filter(({ name }) => progress[name]?.isSolved).length;
  const tally = (stations: Station[]): string =>
    t("finishedOf", { finished: finishedIn(stations), total: stations.length });

  const steps = STATIONS.reduce((total, { pages }) => total + pages, 0);

  return (
    <div className="flex flex-col gap-4">
      <div className="grid items-center gap-x-8 gap-y-3 md:grid-cols-[1fr_26rem]">
        <div className="flex flex-col gap-1">
          <h2 className="text-2xl font-bold">{t("learn")}</h2>
          <p className="text-muted">{t("intro")}</p>
          <p className="font-medium tabular-nums">
            {t("lessons", { count: STATIONS.length })} · {t("steps", { count: steps })} · {tally(STATIONS)}
          </p>
        </div>
        <Onward station={STATIONS.find(({ name }) => name === next)} />
      </div>

      <div className="grid gap-2 lg:grid-cols-3">
        {PARTS.map(({ title, lessons }, index) => {
          const stations = STATIONS.filter(({ name }) => lessons.includes(name));

          return (
            <section key={index} aria-label={words(title)} className="overflow-hidden rounded-panel border bg-panel">
              <div className="flex flex-col gap-1 border-b px-3 py-2.5">
                <p className="flex justify-between gap-2 text-xs text-muted tabular-nums">
                  <span>{t("part", { number: index + 1 })}</span> <span>{tally(stations)}</span>
                </p>
                <h3 className="text-[1rem] font-semibold">{words(title)}</h3>
                <Meter tone="passed" filled={stations.map(({ name }) => progress[name]?.isSolved === true)} />
              </div>
              <ol start={stations[0]?.number}>
                {stations.map(({ name, number, ...station }) => (
                  <li key={name} className="group/stop flex">
                    <LessonRow
                      {...station}
                      to={destinationIn(name, progress[name])}
                      mark={number}
                      progress={progress[name]}
                      isNext={name === next}
                      isOnPath
                    />
                  </li>
                ))}
              </ol>
            </section>
          );
        })}
      </div>
    </div>
  );
}

/** The one thing to do next. With no station, the path is finished. */
function Onward({ station }: { station?: Station }): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const progress = useProgress();

  if (!station) return <Invitation title={t("allFinished")} action={t("toPlayground")} to={{ screen: "playground" }} />;

  const { name, number, title, pages } = station;
  const page = progress[name]?.page;
  const isNewcomer = STATIONS.every((each) => !progress[each.name]);

  return (
    <Invitation
      above={t(isNewcomer ? "beginHere" : page ? "leftOff" : "upNext")}
      title={words(title)}
      below={`${t("lessonNumber", { number })} · ${page ? t("stepOf", { page, pages }) : t("steps", { count: pages })}`}
      action={t(isNewcomer ? "start" : "continue")}
      to={destinationIn(name, progress[name])}
    />
  );
}

interface InvitationProps {
  above?: string;
  title: string;
  below?: string;
  action: string;
  to: Destination;
}

function Invitation({ above, title, below, action, to }: InvitationProps): ReactNode {
  return (
    <div className="flex items-center justify-between gap-3 rounded-panel border border-model bg-panel px-4 py-3">
      <p className="flex min-w-0 flex-col">
        <span className="text-xs font-semibold text-model">{above}</span> <span className="font-semibold">{title}</span>{" "}
        <span className="text-xs text-muted tabular-nums">{below}</span>
      </p>
      <a
        href={hrefOf(to)}
        className="inline-flex h-10 shrink-0 items-center gap-2 rounded-control bg-ink px-4 font-medium text-panel hover:opacity-85"
      >
        {action} <ArrowRight aria-hidden className="size-4" />
      </a>
    </div>
  );
}
