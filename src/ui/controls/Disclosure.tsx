// Rows that lead to more: "Tools   6 on ›".

import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { useState, type ComponentProps, type ReactNode } from "react";
import { Lazy } from "./Lazy";

interface RowProps {
  label: ReactNode;
  summary?: ReactNode;
}

/** The row alone, for one that opens a dialog. */
export function DisclosureRow({ label, summary, className, ...rest }: RowProps & ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      className={clsx(
        "group focus-inside flex h-9 w-full items-center gap-1 border-t pr-2 pl-3 text-left hover:bg-neutral-soft",
        className,
      )}
      {...rest}
    >
      <span className="mr-auto shrink-0 pr-2 font-semibold">{label}</span>{" "}
      <span className="truncate text-muted">{summary}</span>
      <ChevronRight
        aria-hidden
        className="size-3.5 shrink-0 text-muted transition-transform group-aria-expanded:rotate-90"
      />
    </button>
  );
}

/** Opens in place. The content mounts only while open, so it may be lazy. */
export function Disclosure({
  defaultOpen = false,
  children,
  ...row
}: RowProps & { defaultOpen?: boolean; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(defaultOpen);

  return (
    <div>
      <DisclosureRow {...row} aria-expanded={open} onClick={() => setOpen(!open)} />
      {open && (
        <div className="flex flex-col gap-2.5 px-3 pt-1 pb-3">
          <Lazy>{children}</Lazy>
        </div>
      )}
    </div>
  );
}
