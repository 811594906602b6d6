// The mistakes in a lesson's steps that need no run.

import type { LessonStep, LoadedLesson } from "../../formats/lesson-schema";
import { mistakeAt, type Found } from "./mistake";
import { problem } from "./problems";

const SHOWING_REQUESTS: LessonStep["show"][] = ["request", "source", "lockstep"];

export function unreadFormats({ steps }: LoadedLesson): Found[] {
  return steps.flatMap(({ as, show }, index) =>
    as && !SHOWING_REQUESTS.includes(show) ? mistakeAt(["steps", index, "as"], problem("lesson_as_unread")) : [],
  );
}
