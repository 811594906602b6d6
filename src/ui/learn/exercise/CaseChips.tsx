// The cases of an exercise. Once they have been run on an attempt, each says how it went and opens its run.

import { clsx } from "clsx";
import { Check, CircleDashed, CircleHelp, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Words } from "../../../core/words";
import { toneClasses } from "../../controls/tone";
import { useMessages } from "../../i18n/catalogue";
import { useWords } from "../../i18n/terms";
import type { Attempt } from "./attempt";
import { messages } from "./messages";

const LOOKS = {
  passed: { icon: Check, tone: toneClasses.passed },
  failed: { icon: X, tone: toneClasses.failed },
  unjudged: { icon: CircleHelp, tone: toneClasses.harness },
  untried: { icon: CircleDashed, tone: toneClasses.neutral },
};

interface CaseChipsProps {
  cases: { name: Words }[];
  attempt: Attempt;
  selected: number;
  onSelect: (index: number) => void;
}

export function CaseChips({ cases, attempt, selected, onSelect }: CaseChipsProps): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const results = attempt.state === "unchecked" ? undefined : attempt.cases;

  return (
    <div role="group" aria-label={t("cases")} className="flex min-w-0 grow basis-72 flex-wrap gap-1.5">
      {cases.map(({ name }, index) => {
        const outcome = results?.[index]?.outcome ?? "untried";
        const { icon: Icon, tone } = LOOKS[outcome];

        return (
          <button
            key={index}
            type="button"
            disabled={!results?.[index]}
            aria-label={t(outcome, { name: words(name) })}
            aria-pressed={results && index === selected}
            className={clsx(
              "inline-flex min-h-6 items-center gap-1 rounded-[5px] px-1.5 text-left text-xs font-semibold ring-inset aria-pressed:ring-1",
              attempt.state === "edited" ? toneClasses.neutral : tone,
            )}
            onClick={() => onSelect(index)}
          >
            <Icon aria-hidden className="size-3 shrink-0" strokeWidth={2.75} />
            {words(name)}
          </button>
        );
      })}
    </div>
  );
}
