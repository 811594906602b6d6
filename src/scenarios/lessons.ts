// The lessons, in the parts and the order of the path through them. Each is a file in lessons/.

import type { Words } from "../core/words";
import type { Lesson } from "../formats/lesson-schema";

export interface Part {
  title: Words;
  /** The names of its lessons. */
  lessons: string[];
}

const files = import.meta.glob<Lesson>("./lessons/*.yaml", { eager: true, import: "default" });

export const LESSONS = new Map(Object.entries(files).map(([path, lesson]) => [nameOfLesson(path), lesson]));

export const PARTS: Part[] = [
  {
    title: { en: "How a loop works", zh: "循环如何运转" },
    lessons: ["agent-loop", "two-protocols", "failures", "hooks", "proof"],
  },
  {
    title: { en: "Plans, context and trust", zh: "计划、上下文与信任" },
    lessons: ["plan-execute", "evidence", "context", "sub-agents", "injection"],
  },
  {
    title: { en: "Build it yourself", zh: "自己动手写" },
    lessons: ["build-calling", "build-react", "build-guard", "build-memory"],
  },
];

/** Its file's name, without the number. */
export function nameOfLesson(path: string): string {
  return path.replace(/^.*\/\d+-|\.yaml$/g, "");
}
