// A short coloured label: a speaker, a tool's name or an outcome.

import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { toneClasses, type Tone } from "./tone";

interface BadgeProps extends ComponentProps<"span"> {
  tone?: Tone;
  icon?: LucideIcon;
  mono?: boolean;
}

export function Badge({ tone = "neutral", icon: Icon, mono, className, children, ...rest }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex h-5 max-w-full shrink-0 items-center gap-1 rounded-[5px] px-1.5 text-xs font-semibold",
        toneClasses[tone],
        mono && "font-mono",
        className,
      )}
      {...rest}
    >
      {Icon && <Icon aria-hidden className="size-3 shrink-0" strokeWidth={2.75} />}
      <span className="truncate">{children}</span>
    </span>
  );
}
