// Predict, then reveal.

import { clsx } from "clsx";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Lesson } from "../../formats/lesson-schema";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useWords } from "../i18n/terms";
import { messages } from "./messages";
import { record, useProgress } from "./state";

export function Question({
  name,
  question: { choices, answer, because },
}: {
  name: string;
  question: Lesson["question"];
}): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const choice = useProgress((all) => all[name]?.choice);

  return (
    <div className="m-auto flex w-full max-w-2xl flex-col gap-2 overflow-auto p-1 text-[1rem]">
      {choices.map((text, index) => {
        const number = index + 1;
        const Mark = choice && number === answer ? Check : number === choice ? X : undefined;

        return (
          <button
            key={number}
            type="button"
            aria-pressed={number === choice}
            className={clsx(
              "flex items-center justify-between gap-3 rounded-panel border bg-panel px-4 py-3 text-left hover:border-edge",
              Mark === Check && "border-passed! text-passed",
              Mark === X && "border-failed! text-failed",
            )}
            onClick={() => record(name, { choice: number })}
          >
            {typeof text === "number" ? text : words(text)}
            {Mark && <Mark aria-hidden className="size-5 shrink-0" />}
          </button>
        );
      })}

      <div role="status" className="min-h-20">
        {choice && (
          <Notice
            className="px-4 py-3 leading-normal"
            tone={choice === answer ? "passed" : "harness"}
            title={t(choice === answer ? "right" : "wrong")}
          >
            {words(because)}
          </Notice>
        )}
      </div>
    </div>
  );
}
