// A row of tabs and the panel they switch. The two share an `id`, since they often sit in a header and a body.

import { clsx } from "clsx";
import type { ComponentProps, KeyboardEvent, ReactNode } from "react";

interface TabsProps<Value extends string> {
  id: string;
  label: string;
  tabs: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
}

export function Tabs<Value extends string>({
  id,
  label,
  tabs,
  value,
  onChange,
  className,
}: TabsProps<Value>): ReactNode {
  function move(event: KeyboardEvent, from: number): void {
    const targets: Record<string, number> = {
      ArrowLeft: from - 1,
      ArrowRight: (from + 1) % tabs.length,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    const tab = target === undefined ? undefined : tabs.at(target);
    if (!tab || event.altKey) return;

    event.preventDefault();
    onChange(tab.value);
    document.getElementById(`${id}-${tab.value}`)?.focus();
  }

  return (
    <div role="tablist" aria-label={label} className={clsx("-mx-2 flex min-w-0 overflow-x-auto", className)}>
      {tabs.map((tab, index) => (
        <button
          key={tab.value}
          type="button"
          role="tab"
          id={`${id}-${tab.value}`}
          aria-selected={tab.value === value}
          aria-controls={tab.value === value ? `${id}-panel` : undefined}
          tabIndex={tab.value === value ? 0 : -1}
          onClick={() => onChange(tab.value)}
          onKeyDown={(event) => move(event, index)}
          className={clsx(
            "focus-inside relative flex h-9.25 shrink-0 items-center gap-1.5 rounded-control px-2 font-medium text-muted",
            "after:absolute after:inset-x-2 after:bottom-0 after:h-0.5 hover:text-ink aria-selected:text-ink aria-selected:after:bg-ink",
          )}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}

export function TabPanel({ id, value, ...rest }: ComponentProps<"div"> & { id: string; value: string }): ReactNode {
  return <div role="tabpanel" id={`${id}-panel`} aria-labelledby={`${id}-${value}`} {...rest} />;
}
