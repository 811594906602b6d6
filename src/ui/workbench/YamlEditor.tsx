// A document as text, with its mistake marked on its line.

import type { ReactNode } from "react";
import { problemOf } from "../../core/problem";
import { CodeEditor } from "../controls/CodeEditor";
import { Failure } from "../controls/Failure";
import { useProblemText } from "../i18n/problem-text";

interface YamlEditorProps {
  label: string;
  value: string;
  error: unknown;
  onChange: (text: string) => void;
}

export function YamlEditor({ label, value, error, onChange }: YamlEditorProps): ReactNode {
  const problemText = useProblemText();
  const problem = error ? problemOf(error) : undefined;
  const line = Number(problem?.params.line) || undefined;

  return (
    <>
      <CodeEditor
        className="min-h-40 flex-1"
        language="yaml"
        label={label}
        value={value}
        onChange={onChange}
        line={line}
        diagnostics={problem && line ? [{ line, message: problemText(problem) }] : []}
      />
      <Failure error={error} />
    </>
  );
}
