// The controls for one check, which depend on its kind.

import { useId, type ReactNode } from "react";
import { patternFlaw } from "../../../core/patterns";
import { MOST_SIMULATED_TURNS } from "../../../core/scenario";
import { STATUS_OF, type StopReason } from "../../../core/stop";
import { VARIABLE } from "../../../core/variables";
import { CodeEditor } from "../../controls/CodeEditor";
import { NumberInput } from "../../controls/NumberInput";
import { Select } from "../../controls/Select";
import { TextArea } from "../../controls/TextInput";
import { useMessages } from "../../i18n/catalogue";
import { useTerms } from "../../i18n/terms";
import { CallEditor, OrderEditor } from "./CallEditor";
import { FileEditor } from "./FileEditor";
import { JsonInput } from "./JsonInput";
import { messages } from "./messages";
import { Remark } from "./Remark";
import type { Row, RowOf } from "./rows";
import { SchemaInput } from "./SchemaInput";

interface EditorProps<Edited extends Row = Row> {
  row: Edited;
  onChange: (row: Edited) => void;
}

export function RowEditor({ row, tools, onChange }: EditorProps & { tools: string[] }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const label = t(row.kind);

  switch (row.kind) {
    case "answerEmpty":
      return null;
    case "answerMatches":
      return <PatternEditor label={label} pattern={row.text} onChange={(text) => onChange({ ...row, text })} />;
    case "code":
      return (
        <CodeEditor language="js" label={label} value={row.text} onChange={(text) => onChange({ ...row, text })} />
      );
    case "answerJson":
      return (
        <JsonInput
          label={label}
          example='{ "intent": "refund" }'
          json={row.json}
          onChange={(json) => onChange({ ...row, json })}
        />
      );
    case "output":
      return <SchemaInput label={label} json={row.json} onChange={(json) => onChange({ ...row, json })} />;
    case "called":
    case "notCalled":
      return <CallEditor label={label} call={row.call} tools={tools} onChange={(call) => onChange({ ...row, call })} />;
    case "calledInOrder":
      return <OrderEditor calls={row.calls} tools={tools} onChange={(calls) => onChange({ ...row, calls })} />;
    case "maxSteps":
    case "maxToolCalls":
    case "maxTokens":
      return (
        <NumberInput
          integer
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          className="w-40"
          aria-label={label}
          value={row.most}
          onChange={(most) => onChange({ ...row, most })}
          onClear={() => onChange({ ...row, most: undefined })}
        />
      );
    case "stopReason":
      return (
        <Select
          aria-label={label}
          value={row.reason}
          options={(Object.keys(STATUS_OF) as StopReason[]).map((value) => ({ value, label: terms(value) }))}
          onChange={(reason) => onChange({ ...row, reason })}
        />
      );
    case "testsPass":
      return (
        <Select
          aria-label={label}
          value={row.pass ? "mustPass" : "mustFail"}
          options={(["mustPass", "mustFail"] as const).map((value) => ({ value, label: t(value) }))}
          onChange={(chosen) => onChange({ ...row, pass: chosen === "mustPass" })}
        />
      );
    case "files":
      return <FileEditor row={row} onChange={onChange} />;
    case "simulate":
      return <SimulatedEditor row={row} onChange={onChange} />;
    default:
      return <TextArea rows={1} aria-label={label} value={row.text} onChange={(text) => onChange({ ...row, text })} />;
  }
}

interface PatternEditorProps {
  label: string;
  pattern: string;
  onChange: (pattern: string) => void;
}

/** A pattern with a mistake is applied all the same, so that a run says so instead of passing without it. */
function PatternEditor({ label, pattern, onChange }: PatternEditorProps): ReactNode {
  const t = useMessages(messages);
  const faultId = useId();
  // The browser's message begins with what ours says already.
  const reason = patternFlaw(pattern.replace(VARIABLE, "1"))?.split(": ").at(-1);

  return (
    <>
      <TextArea
        mono
        rows={1}
        aria-label={label}
        aria-invalid={Boolean(reason)}
        aria-describedby={reason && faultId}
        placeholder="^Order [A-Z]-\d+"
        value={pattern}
        onChange={onChange}
      />
      {reason && (
        <Remark id={faultId} isFault>
          {t("badPattern", { reason })}
        </Remark>
      )}
    </>
  );
}

function SimulatedEditor({ row, onChange }: EditorProps<RowOf<"simulate">>): ReactNode {
  const t = useMessages(messages);
  const { turns, ...entry } = row.entry;

  return (
    <>
      <TextArea
        aria-label={t("who")}
        placeholder={t("whoExample")}
        value={entry.simulate ?? ""}
        onChange={(simulate) => onChange({ ...row, entry: { ...row.entry, simulate } })}
      />
      <label className="flex items-start gap-2">
        <span className="py-1.5">{t("mostMessages")}</span>
        <NumberInput
          integer
          min={1}
          max={MOST_SIMULATED_TURNS}
          className="w-32"
          value={turns}
          onChange={(most) => onChange({ ...row, entry: { ...entry, turns: most } })}
          onClear={() => onChange({ ...row, entry })}
        />
      </label>
    </>
  );
}
