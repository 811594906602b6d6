// A labelled number that may be left empty.

import type { ReactNode } from "react";
import { Field } from "../../controls/Field";
import { NumberInput } from "../../controls/NumberInput";
import type { NumberRules } from "../../controls/read-number";

interface OptionalNumberProps extends NumberRules {
  label: string;
  hint?: string;
  value: number | undefined;
  onChange: (value: number | undefined) => void;
}

export function OptionalNumber({ label, hint, onChange, ...rest }: OptionalNumberProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <NumberInput {...rest} onChange={onChange} onClear={() => onChange(undefined)} />
    </Field>
  );
}
