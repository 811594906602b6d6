// A loop's code, with what a run has done on each line. It serves the Playground and lessons, to read or to edit.

import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useMemo, type ReactNode } from "react";
import type { Act, SourceMarks } from "../../views/source-marks";
import Editor from "../controls/editor/Editor";
import { useMessages, type Translate } from "../i18n/catalogue";
import { useLanguage, type Language } from "../i18n/language";
import { useProblemText } from "../i18n/problem-text";
import { keepInView, lineMarks, type Remark } from "./line-marks";
import { messages } from "./messages";

interface SourceViewProps {
  label: string;
  code: string;
  /** Only ever those of a run of this very code. */
  marks?: SourceMarks;
  /** Without it the code is only shown, and the arrow keys go on stepping the run. */
  onChange?: (code: string) => void;
  extension?: Extension;
}

const SHOWN_ONLY = EditorView.editable.of(false);

const ENGLISH_ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ORDINALS: Record<Language, (count: number) => string> = {
  en: (count) => `${count}${ENDINGS[ENGLISH_ORDINALS.select(count)] ?? "th"}`,
  zh: (count) => `第 ${count}`,
};

export function SourceView({ label, code, marks, onChange, extension = SHOWN_ONLY }: SourceViewProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const problemText = useProblemText();
  const line = marks?.failure?.line ?? marks?.lit?.line;

  const extensions = useMemo(() => {
    const failure = marks?.failure && { line: marks.failure.line, text: problemText(marks.failure.problem) };
    return [
      extension,
      lineMarks(marks ? countsOf(marks, t, ORDINALS[language]) : [], failure),
      line ? keepInView(line) : [],
    ];
  }, [extension, marks, line, problemText, t, language]);

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col overflow-hidden font-mono text-xs @3xl:text-base">
      <Editor
        label={label}
        language="ts"
        // Code that is put in from outside, such as a template, can then be undone.
        original={onChange && ""}
        value={code}
        line={line}
        leavesRunKey
        extension={extensions}
        onChange={onChange}
      />
      <p className="sr-only">{marks?.lit && t("atLine", marks.lit)}</p>
    </div>
  );
}

function countsOf(
  { counts, lit }: SourceMarks,
  t: Translate<typeof messages.en>,
  ordinal: (count: number) => string,
): Remark[] {
  return [...counts].map(([line, { request, ...acts }]) => {
    if (line === lit?.line && lit.nth) {
      const { act, count } = lit.nth;
      return { line, text: t(`${act}Nth`, { nth: ordinal(count) }) };
    }

    const totals = Object.entries(acts) as [Exclude<Act, "request">, number][];
    return { line, text: totals.map(([act, count]) => t(act, { count })).join(" · ") };
  });
}
