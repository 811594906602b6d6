// The learner edits one value of a scenario, which is then really run and judged.

import { useState, type ReactNode } from "react";
import { parseJson, pretty, type Json } from "../../core/json";
import type { LoadedLesson } from "../../formats/lesson-schema";
import { casesOf, givenScenario, givenValue } from "../../scenarios/lesson-scenarios";
import { Button } from "../controls/Button";
import { CodeEditor } from "../controls/CodeEditor";
import { languageOfPath } from "../controls/editor/props";
import { Failure } from "../controls/Failure";
import { Notice, ProblemNotice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useTerms, useWords } from "../i18n/terms";
import { useMutation, useQuery } from "../state/queries";
import { worker } from "../state/worker";
import { messages } from "./messages";
import { KEPT, runAside } from "./runs";
import { Scene } from "./Scene";
import { record, useProgress } from "./state";

const written = (value: Json): string => (typeof value === "string" ? value : pretty(value));

export function Exercise({ name, lesson }: { name: string; lesson: LoadedLesson }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const words = useWords();
  const [hintsShown, setHintsShown] = useState(0);

  const { edit, hints, solution } = lesson.exercise;
  const given = givenValue(lesson);
  const text = useProgress((all) => all[name]?.attempt) ?? written(given);
  const setText = (attempt: string | undefined): void => record(name, { attempt });

  const check = useMutation({
    async mutationFn() {
      const parsed = typeof given === "string" ? { ok: true as const, value: text } : parseJson(text);
      if (!parsed.ok) throw new Error(t("badAttempt", parsed));

      const attempt = JSON.stringify(casesOf(lesson, parsed.value)[0]?.scenario);
      return runAside(await worker.askFiles((it) => it.readScenario(attempt)));
    },
    onSuccess: ({ failures }) => failures.length === 0 && record(name, { isSolved: true }),
  });

  const asGiven = useQuery({
    queryKey: ["exercise", name],
    queryFn: () => runAside(givenScenario(lesson)),
    ...KEPT,
  });

  const shown = (check.data ?? asGiven.data)?.view;
  const [failure] = check.data?.failures ?? [];
  const isCode = edit[0] === "hooks" || edit.at(-1) === "code";
  const language = typeof given !== "string" ? "json" : isCode ? "ts" : languageOfPath(String(edit.at(-1)));

  return (
    <div className="grid min-h-0 flex-1 grid-cols-1 gap-2 md:grid-cols-2">
      <section
        aria-label={t("exercise")}
        className="flex flex-col gap-2 overflow-auto rounded-panel border bg-panel p-3"
      >
        <h3 className="font-semibold">
          {t("exercise")} <span className="font-mono font-normal text-muted">{edit.join(" › ")}</span>
        </h3>
        <CodeEditor
          className="max-h-[45vh] min-h-24 shrink-0 text-sm!"
          language={language}
          label={t("exercise")}
          original={written(given)}
          value={text}
          onChange={setText}
        />

        <div className="flex flex-wrap gap-1.5">
          <Button variant="primary" disabled={check.isPending} onClick={() => check.mutate()}>
            {t("check")}
          </Button>
          <Button
            onClick={() => (hintsShown < hints.length ? setHintsShown(hintsShown + 1) : setText(written(solution)))}
          >
            {t(hintsShown < hints.length ? "hint" : "solution")}
          </Button>
          <Button variant="ghost" onClick={() => setText(undefined)}>
            {terms("reset")}
          </Button>
        </div>

        <Failure error={check.error ?? asGiven.error} />
        {check.isIdle && <p className="text-muted">{t("attemptHint")}</p>}
        {failure && <ProblemNotice problem={failure} />}
        {check.data && !failure && (
          <Notice role="status" tone="passed">
            {t("solved")}
          </Notice>
        )}
        {hints.slice(0, hintsShown).map((hint, index) => (
          <Notice key={index} tone="user">
            {words(hint)}
          </Notice>
        ))}
      </section>

      <div className="flex min-h-0 flex-col">
        {shown && (
          <Scene
            key={check.data && check.submittedAt}
            view={shown}
            start={shown.errors[0]?.seq ?? shown.last}
            beside="none"
          />
        )}
      </div>
    </div>
  );
}
