// One rule: when it answers, and with what.

import type { ReactNode } from "react";
import type { ScriptRule } from "../../core/script";
import { Checkbox } from "../controls/Checkbox";
import { Field } from "../controls/Field";
import { Notice } from "../controls/Notice";
import { Select } from "../controls/Select";
import { TextArea } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useToolNames } from "../setup/tool-list";
import { EntryForm } from "./EntryForm";
import { messages } from "./messages";

const SOUGHT = [
  ["system", "whenSystem"],
  ["user", "whenUser"],
  ["result", "whenResult"],
] as const;

interface RuleFormProps {
  rule: ScriptRule;
  number: number;
  onChange: (rule: ScriptRule) => void;
}

export function RuleForm({ rule, number, onChange }: RuleFormProps): ReactNode {
  const t = useMessages(messages);
  const { when, ...entry } = rule;
  const { offers = "" } = when;
  // The rule may name a tool that is off.
  const tools = [...new Set(["", ...useToolNames(), offers])];

  function setCondition(name: keyof typeof when, text: string | undefined): void {
    const { [name]: replaced, ...others } = when;
    onChange({ ...rule, when: text === undefined ? others : { ...when, [name]: text } });
  }

  return (
    <>
      <div className="grid gap-2 sm:grid-cols-2">
        {SOUGHT.map(([name, label]) => (
          <Field key={name} label={t(label)}>
            <TextArea
              rows={1}
              maxRows={4}
              placeholder={t("anything")}
              value={when[name] ?? ""}
              onChange={(text) => setCondition(name, text || undefined)}
            />
          </Field>
        ))}
        <Field label={t("whenOffers")}>
          <Select
            value={offers}
            options={tools.map((name) => ({ value: name, label: name || t("anything") }))}
            onChange={(name) => setCondition("offers", name || undefined)}
          />
        </Field>
      </div>
      {!when.result && (
        <Checkbox checked={when.result === ""} onChange={(on) => setCondition("result", on ? "" : undefined)}>
          {t("whenAnyResult")}
        </Checkbox>
      )}
      {Object.keys(when).length === 0 && <Notice tone="harness">{t("alwaysFits")}</Notice>}
      <hr />
      <EntryForm entry={entry} number={number} onChange={(next) => onChange({ when, ...next })} />
    </>
  );
}
