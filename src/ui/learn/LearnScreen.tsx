// Learn: the list of lessons, and whichever page of it the address names.

import { useEffect, type ReactNode } from "react";
import { LESSONS } from "../../scenarios/lessons";
import { useRoute } from "../app/router";
import { Contents } from "./contents/Contents";
import { markLatest } from "./contents/place";
import { LessonPage } from "./LessonPage";
import { LockstepPage } from "./lockstep/LockstepPage";
import { ParserBench } from "./lockstep/ParserBench";
import { SharedLesson } from "./shared/SharedLesson";

export default function LearnScreen(): ReactNode {
  const [name = ""] = useRoute((route) => route.path);
  const lesson = LESSONS.get(name);

  useEffect(() => lesson && markLatest(name), [lesson, name]);

  if (name === "lockstep") return <LockstepPage />;
  if (name === "parser") return <ParserBench />;
  if (name === "shared") return <SharedLesson />;

  return lesson ? <LessonPage key={name} name={name} lesson={lesson} /> : <Contents />;
}
