// Opens and checks the lesson in a link. Why an answer fails stays here, since the reader may be a student.

import type { Problem } from "../core/problem";
import { kindOf } from "../formats/detect";
import { readLesson } from "../formats/lesson";
import type { Lesson } from "../formats/lesson-schema";
import { digestOfLink, unpackLink } from "../formats/link";
import { checkLesson, proofreadLesson, type LessonFile } from "../runner/lesson-check/check";
import { BUNDLED_NAMES } from "../scenarios/list";
import { cancellable } from "./asides";
import { sandboxesWith } from "./packages";

interface LinkedLesson {
  lesson: Lesson;
  digest: string;
  /** Those that need no run. */
  mistakes: Problem[];
}

/** There is none in a link to anything else. */
export async function openLessonLink(link: string): Promise<LinkedLesson | undefined> {
  const text = unpackLink(link);
  if (kindOf(text) !== "lesson") return undefined;

  const file = fileOf(text);
  const mistakes = await proofreadLesson(file);

  return { lesson: file.lesson, digest: digestOfLink(link), mistakes: mistakes.map(({ problem }) => problem) };
}

export function checkLink(link: string, ticket: string): Promise<Problem[]> {
  return cancellable(ticket, async (signal) => {
    const mistakes = await checkLesson(fileOf(unpackLink(link)), {
      sandboxesFor: ({ packages }) => sandboxesWith("embedded", packages),
      signal,
    });

    return mistakes.map(({ problem }) => problem);
  });
}

function fileOf(text: string): LessonFile {
  return { text, lesson: readLesson(text, BUNDLED_NAMES) };
}
