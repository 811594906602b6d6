// A number that is typed freely and passed on only while it is valid.

import { useId, useRef, useState, type ComponentProps, type ReactNode } from "react";
import { useMessages } from "../i18n/catalogue";
import { messages } from "./messages";
import { readNumber, type NumberRules } from "./read-number";
import { TextInput } from "./TextInput";

interface NumberInputProps extends NumberRules, Omit<ComponentProps<"input">, "value" | "onChange" | "min" | "max"> {
  value: number | undefined;
  onChange: (value: number) => void;
  /** Makes the number optional: called when the box is emptied. */
  onClear?: () => void;
}

export function NumberInput({
  value,
  onChange,
  onClear,
  min,
  max,
  integer,
  className,
  ...rest
}: NumberInputProps): ReactNode {
  const t = useMessages(messages);
  const faultId = useId();
  const beforeTyping = useRef(value);
  const [draft, setDraft] = useState<{ text: string; value: number | undefined; fault?: string }>();

  // A value that arrives from outside, as after a reset, replaces whatever was being typed.
  if (draft && draft.value !== value) setDraft(undefined);

  function edit(text: string): void {
    if (!draft) beforeTyping.current = value;

    if (onClear && text.trim() === "") {
      setDraft({ text, value: undefined });
      return onClear();
    }

    const read = readNumber(text, { min, max, integer });
    if (typeof read === "string") return setDraft({ text, value, fault: t(read, { min: min ?? "", max: max ?? "" }) });

    setDraft({ text, value: read });
    onChange(read);
  }

  // A refused 150 was a valid 15 on the way. Leaving must not keep that.
  function leave(): void {
    setDraft(undefined);
    if (!draft?.fault || beforeTyping.current === value) return;

    if (beforeTyping.current === undefined) onClear?.();
    else onChange(beforeTyping.current);
  }

  return (
    <div className={className}>
      <TextInput
        inputMode={integer ? "numeric" : "decimal"}
        autoComplete="off"
        className="tabular-nums"
        value={draft?.text ?? String(value ?? "")}
        onChange={edit}
        onBlur={leave}
        {...(draft?.fault && { "aria-invalid": true, "aria-describedby": faultId })}
        {...rest}
      />
      {draft?.fault && (
        <p id={faultId} role="alert" className="mt-1 text-xs text-failed">
          {draft.fault}
        </p>
      )}
    </div>
  );
}
