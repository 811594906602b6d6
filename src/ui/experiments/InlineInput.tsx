// A name that is edited where it stands. It looks like text until it is pointed at, and is as wide as what it holds.

import type { ComponentProps, ReactNode } from "react";

interface InlineInputProps extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  value: string;
  onChange: (value: string) => void;
}

export function InlineInput({ value, onChange, ...rest }: InlineInputProps): ReactNode {
  return (
    <span className="relative min-w-12">
      <span
        aria-hidden
        data-text={value || rest.placeholder}
        className="invisible block min-h-6.5 overflow-hidden px-1.75 py-0.5 whitespace-pre after:content-[attr(data-text)]"
      />
      <input
        className="absolute inset-0 size-full rounded-control border border-transparent pl-1.5 text-ellipsis hover:border-edge focus-visible:bg-panel focus-visible:-outline-offset-1 aria-invalid:border-failed"
        autoComplete="off"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </span>
  );
}
