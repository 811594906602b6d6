// What a call did, by its meaning: a diff, a list of tests, or text. The raw form is one click away.

import { use, useState, type ReactNode } from "react";
import type { FileChange } from "../../core/files";
import { pretty } from "../../core/json";
import { argumentText } from "../../views/arguments";
import { holds } from "../../views/search";
import type { CallView } from "../../views/turns";
import { Button } from "../controls/Button";
import { Code } from "../controls/Code";
import { Notice } from "../controls/Notice";
import { SoughtContext } from "../controls/sought";
import { Changes } from "../files/Changes";
import { TestList } from "../files/TestList";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { useGlimpse, useMoment } from "../state/moment";
import { HookLine } from "./EventRow";
import { ForkResultButton } from "./ForkButtons";
import { messages } from "./messages";

export function CallBody({ call: { seq, call, finished, screened, answers } }: { call: CallView }): ReactNode {
  const t = useMessages(messages);
  const { cursor } = useGlimpse();
  const meaning = useMeaning({ seq, finished });
  const [isRaw, setIsRaw] = useState(false);
  const sought = use(SoughtContext);

  const { details, afterHook, progress } = finished ?? {};

  // A diff or a list of tests may not show the words that a search has found.
  const showsArguments = isRaw || !finished || (cursor === seq && holds(argumentText(call), sought));
  const showsText = isRaw || !meaning || (cursor === finished?.seq && holds(finished.message.content, sought));

  return (
    <div className="flex flex-col gap-1.5 border-t p-1.5">
      {screened && <HookLine seq={seq} outcome={screened} />}
      {answers.some((each) => each.type === "approval.answered" && each.approved) && (
        <Notice tone="user">{t("approved")}</Notice>
      )}
      {progress && <p className="px-1 text-xs wrap-anywhere text-muted">{progress.join(" · ")}</p>}

      {showsArguments && <Code text={argumentText(call)} />}
      {showsText ? finished && <Code text={finished.message.content} lines={6} /> : meaning}
      {details?.kind === "custom" && <Code text={`// ${t("details")}\n${pretty(details.value)}`} lines={6} />}
      {afterHook && <HookLine seq={finished?.seq ?? seq} outcome={afterHook} />}

      {finished && (
        <div className="flex flex-wrap justify-end gap-1">
          <Button size="small" variant="ghost" aria-pressed={isRaw} onClick={() => setIsRaw(!isRaw)}>
            {t("raw")}
          </Button>
          <ForkResultButton result={finished} />
        </div>
      )}
    </div>
  );
}

/** There is none for a result that is only text. */
export function useMeaning({ seq, finished }: Pick<CallView, "seq" | "finished">): ReactNode {
  const problemText = useProblemText();
  const { changes, details, problem } = finished ?? {};

  if (changes) return <ChangesAt seq={seq} changes={changes} />;
  if (details?.kind === "tests") return <TestList report={details.report} onlyFailures />;

  return problem && <Notice tone="failed">{problemText(problem)}</Notice>;
}

function ChangesAt({ seq, changes }: { seq: number; changes: FileChange[] }): ReactNode {
  return <Changes before={useMoment().view.treeAt(seq)} changes={changes} />;
}
