// JSON as it is typed. Text that cannot be read stays in the box with the reason, and changes nothing.

import { useId, type ReactNode } from "react";
import { isObject, parseJson, type Json, type JsonObject } from "../../../core/json";
import { TextArea } from "../../controls/TextInput";
import { useMessages } from "../../i18n/catalogue";
import { useCauseText } from "../../i18n/problem-text";
import { messages } from "./messages";
import { Remark } from "./Remark";
import type { JsonDraft } from "./rows";

interface JsonInputProps {
  label: string;
  example: string;
  json: JsonDraft;
  needsObject?: boolean;
  /** Says why an object will not do. */
  check?: (value: JsonObject) => string | undefined;
  onChange: (json: JsonDraft) => void;
}

export function JsonInput({ label, example, json, needsObject, check, onChange }: JsonInputProps): ReactNode {
  const t = useMessages(messages);
  const causeText = useCauseText();
  const faultId = useId();

  function read(text: string): { value?: Json; fault?: string } {
    if (!text.trim()) return {};

    const parsed = parseJson(text);
    if (!parsed.ok) return { value: json.value, fault: t("badJson", { reason: causeText(parsed.reason) }) };

    const fault = isObject(parsed.value) ? check?.(parsed.value) : needsObject && t("needObject");
    return fault ? { value: json.value, fault } : parsed;
  }

  const { fault } = read(json.text);

  return (
    <>
      <TextArea
        mono
        rows={1}
        aria-label={label}
        aria-invalid={Boolean(fault)}
        aria-describedby={fault && faultId}
        placeholder={example}
        value={json.text}
        onChange={(text) => onChange({ text, value: read(text).value })}
      />
      {fault && (
        <Remark id={faultId} isFault>
          {fault} {t(json.value === undefined ? "notInUse" : "earlierInUse")}
        </Remark>
      )}
    </>
  );
}
