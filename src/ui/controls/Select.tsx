// The browser's own select, dressed like the other controls.

import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { use, type ComponentProps, type ReactNode } from "react";
import { FieldContext, inputClasses } from "./field-context";

interface Option<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
}

interface SelectProps<Value> extends Omit<ComponentProps<"select">, "value" | "onChange" | "children"> {
  value: Value;
  onChange: (value: Value) => void;
  options: readonly (Option<Value> | { label: string; options: readonly Option<Value>[] })[];
  /** Short enough for a panel's header. */
  small?: boolean;
}

export function Select<Value extends string | number>({
  options,
  onChange,
  small,
  className,
  ...rest
}: SelectProps<Value>): ReactNode {
  function choose(index: number): void {
    const chosen = options.flatMap((entry) => ("options" in entry ? entry.options : [entry]))[index];
    if (chosen) onChange(chosen.value);
  }

  return (
    <div className={clsx("relative min-w-0", className)}>
      <select
        className={clsx(inputClasses, "appearance-none truncate pr-7", small ? "h-6.5" : "h-8")}
        onChange={(event) => choose(event.target.selectedIndex)}
        {...use(FieldContext)}
        {...rest}
      >
        {options.map((entry) =>
          "options" in entry ? (
            <optgroup key={entry.label} label={entry.label}>
              {entry.options.map(renderOption)}
            </optgroup>
          ) : (
            renderOption(entry)
          ),
        )}
      </select>
      <ChevronDown aria-hidden className="pointer-events-none absolute inset-y-0 right-2 my-auto size-3.5 text-muted" />
    </div>
  );
}

function renderOption({ value, label, disabled }: Option<string | number>): ReactNode {
  return (
    <option key={value} value={value} disabled={disabled}>
      {label}
    </option>
  );
}
