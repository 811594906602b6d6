// A JSON value as editable text. Text that does not parse stays in the box, with the reason, and changes nothing.

import { useState, type ReactNode } from "react";
import { isObject, parseJson, pretty, sameJson, type JsonObject } from "../../core/json";
import { useMessages } from "../i18n/catalogue";
import { Field } from "./Field";
import { messages } from "./messages";
import { TextArea } from "./TextInput";

interface JsonFieldProps {
  label: string;
  hint?: ReactNode;
  value: JsonObject | undefined;
  /** Says why a value will not do. */
  check?: (value: JsonObject) => string | undefined;
  onChange: (value: JsonObject | undefined) => void;
}

export function JsonField({ label, hint, value, check, onChange }: JsonFieldProps): ReactNode {
  const t = useMessages(messages);
  const [typed, setTyped] = useState<{ text: string; value: JsonObject | undefined; error?: string }>();
  const shown = typed && sameJson(typed.value, value) ? typed : { text: value ? pretty(value) : "", error: undefined };

  function type(text: string): void {
    const parsed = parseJson(text);
    const next = parsed.ok && isObject(parsed.value) ? parsed.value : undefined;
    if (!next && text.trim()) return setTyped({ text, value, error: parsed.ok ? t("needObject") : parsed.reason });

    const error = next && check?.(next);
    if (error) return setTyped({ text, value, error });

    setTyped({ text, value: next });
    onChange(next);
  }

  return (
    <Field label={label} hint={hint} error={shown.error}>
      <TextArea mono maxRows={16} value={shown.text} onChange={type} />
    </Field>
  );
}
