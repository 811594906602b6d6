// Where a server has refused a run for its key: the way to give one, and go on.

import { lazy, Suspense, useState, type ReactNode } from "react";
import { isAboutKey } from "../../core/key-fault";
import type { Problem } from "../../core/problem";
import type { Cast } from "../../worker/exchange";
import { Button } from "../controls/Button";
import { ErrorBoundary } from "../controls/ErrorBoundary";
import { useMessages } from "../i18n/catalogue";
import { castOf, usePreferences } from "../state/preferences";
import { messages } from "./question-messages";

const KeyDialog = lazy(async () => ({ default: (await import("./KeyDialog")).KeyDialog }));

interface KeyButtonProps {
  part: keyof Cast;
  /** What went wrong in that part. Unless one is about a key, there is no button. */
  problems: Problem[];
  onDone: () => void;
}

export function KeyButton({ part, problems, onDone }: KeyButtonProps): ReactNode {
  const t = useMessages(messages);
  const preferences = usePreferences();
  const [isOpen, setIsOpen] = useState(false);

  const cast = castOf(preferences);
  const refusal = problems.find(isAboutKey);
  if (!refusal || (cast[part] ?? cast.model).kind !== "live") return null;

  function goOn(): void {
    setIsOpen(false);
    onDone();
  }

  return (
    <>
      <Button size="small" onClick={() => setIsOpen(true)}>
        {t("enterKey")}
      </Button>
      <ErrorBoundary>
        <Suspense>
          {isOpen && (
            <KeyDialog
              connection={part === "model" ? undefined : preferences[part]}
              problem={refusal}
              onDone={goOn}
              onClose={() => setIsOpen(false)}
            />
          )}
        </Suspense>
      </ErrorBoundary>
    </>
  );
}
