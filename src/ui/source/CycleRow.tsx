// A loop's five phases in one slim row, with the current one lit.

import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { PHASES, type Phase } from "../../views/phases";
import type { Tone } from "../controls/tone";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { messages } from "./messages";

const PHASE_TONES: Record<Phase, Tone> = {
  request: "user",
  reply: "model",
  parse: "harness",
  execute: "tool",
  observe: "passed",
};

export function CycleRow({ phase }: { phase?: Phase }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();

  return (
    <div
      role="img"
      aria-label={phase ? `${t("cycle")}: ${terms(phase)}` : t("cycle")}
      className="flex items-center gap-px text-xs font-medium @max-lg:gap-0.5 in-[.presenting]:gap-0.5"
    >
      {PHASES.map((each, index) => (
        <Fragment key={each}>
          {index > 0 && <ChevronRight aria-hidden className="size-3 shrink-0 @max-lg:hidden in-[.presenting]:hidden" />}
          <span
            className={clsx(
              "rounded-full px-2 py-0.5 @max-md:px-1.5",
              each === phase ? "text-panel" : "bg-neutral-soft",
            )}
            style={each === phase ? { backgroundColor: `var(--${PHASE_TONES[each]})` } : undefined}
          >
            {terms(each)}
          </span>
        </Fragment>
      ))}
    </div>
  );
}
