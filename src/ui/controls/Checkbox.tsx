// A checkbox with its label.

import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

interface CheckboxProps extends Omit<ComponentProps<"input">, "onChange" | "type"> {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ onChange, className, children, ...rest }: CheckboxProps): ReactNode {
  return (
    <label
      className={clsx(
        "flex min-h-6 min-w-6 items-start gap-2 py-0.5 has-enabled:cursor-pointer has-disabled:text-muted",
        className,
      )}
    >
      <input
        type="checkbox"
        className="mt-0.75 size-3.5 shrink-0 cursor-[inherit] accent-ink"
        onChange={(event) => onChange(event.target.checked)}
        {...rest}
      />
      {children && <span className="min-w-0">{children}</span>}
    </label>
  );
}
