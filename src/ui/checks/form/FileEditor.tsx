// What a file is expected to hold when the run ends.

import { useState, type ReactNode } from "react";
import { Select } from "../../controls/Select";
import { TextArea, TextInput } from "../../controls/TextInput";
import { useMessages } from "../../i18n/catalogue";
import { messages } from "./messages";
import { listOf, type ExpectedFile, type RowOf } from "./rows";
import { TextList } from "./TextList";

const DEMANDS = ["exists", "isExactly", "isAbsent"] as const;
type Demand = (typeof DEMANDS)[number];

interface FileEditorProps {
  row: RowOf<"files">;
  onChange: (row: RowOf<"files">) => void;
}

export function FileEditor({ row, onChange }: FileEditorProps): ReactNode {
  const t = useMessages(messages);
  const { path, expected } = row;
  const demand = expected === null ? "isAbsent" : typeof expected === "string" ? "isExactly" : "exists";
  const expect = (changed: ExpectedFile): void => onChange({ ...row, expected: changed });

  // What was typed under another choice comes back if that is chosen again.
  const [kept, setKept] = useState<Record<Demand, ExpectedFile>>({ exists: {}, isExactly: "", isAbsent: null });

  function choose(next: Demand): void {
    setKept({ ...kept, [demand]: expected });
    expect(kept[next]);
  }

  return (
    <>
      <div className="grid grid-cols-[1fr_auto] gap-1.5">
        <TextInput
          mono
          aria-label={t("path")}
          placeholder={t("path")}
          value={path}
          onChange={(typed) => onChange({ ...row, path: typed })}
        />
        <Select
          aria-label={t("demand")}
          value={demand}
          options={DEMANDS.map((value) => ({ value, label: t(value) }))}
          onChange={choose}
        />
      </div>
      {typeof expected === "string" && <TextArea mono aria-label={t("wholeText")} value={expected} onChange={expect} />}
      {expected !== null && typeof expected === "object" && (
        <div className="grid items-start gap-1.5 @md:grid-cols-2">
          {(["contains", "lacks"] as const).map((field) => (
            <TextList
              key={field}
              label={t(field)}
              texts={listOf(expected[field])}
              onChange={(texts) => expect({ ...expected, [field]: texts })}
            />
          ))}
        </div>
      )}
    </>
  );
}
