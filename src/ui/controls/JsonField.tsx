// A JSON value as editable text. Text that does not parse stays in the box, with the reason, and changes nothing.

import { useState, type ReactNode } from "react";
import { isObject, parseJson, pretty, sameJson, type JsonObject } from "../../core/json";
import { useMessages } from "../i18n/catalogue";
import { useCauseText } from "../i18n/problem-text";
import { Field } from "./Field";
import { messages } from "./messages";
import { TextArea } from "./TextInput";

/** The text in the box. It is shown for as long as the field's value is `value`. */
export interface TypedJson {
  text: string;
  value: JsonObject | undefined;
}

interface JsonFieldProps {
  label: string;
  hint?: ReactNode;
  action?: ReactNode;
  value: JsonObject | undefined;
  /** Says why a value will not do. */
  check?: (value: JsonObject) => string | undefined;
  onChange: (value: JsonObject | undefined) => void;
  /** For an owner that keeps text with a mistake after the field has gone. */
  mistaken?: [TypedJson | undefined, (typed: TypedJson | undefined) => void];
}

export function JsonField({ label, hint, action, value, check, onChange, mistaken: kept }: JsonFieldProps): ReactNode {
  const t = useMessages(messages);
  const causeText = useCauseText();
  const [applied, setApplied] = useState<TypedJson>();
  const own = useState<TypedJson>();
  const [mistaken, setMistaken] = kept ?? own;

  const typed = [mistaken, applied].find((each) => each && sameJson(each.value, value));

  function read(text: string): { next?: JsonObject; error?: string } {
    if (!text.trim()) return {};

    const parsed = parseJson(text);
    if (!parsed.ok) return { error: causeText(parsed.reason) };

    return isObject(parsed.value) ? { next: parsed.value, error: check?.(parsed.value) } : { error: t("needObject") };
  }

  function type(text: string): void {
    const { next, error } = read(text);
    if (error) return setMistaken({ text, value });

    setMistaken(undefined);
    setApplied({ text, value: next });
    onChange(next);
  }

  return (
    <Field label={label} hint={hint} action={action} error={typed && read(typed.text).error}>
      <TextArea mono maxRows={16} value={typed?.text ?? (value ? pretty(value) : "")} onChange={type} />
    </Field>
  );
}
