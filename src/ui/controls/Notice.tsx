// A coloured remark, with what to do about it.

import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import type { Problem } from "../../core/problem";
import { useProblemText } from "../i18n/problem-text";
import { toneClasses, type Tone } from "./tone";

interface NoticeProps extends ComponentProps<"div"> {
  tone?: Tone;
  action?: ReactNode;
}

export function Notice({ tone = "neutral", title, action, className, children, ...rest }: NoticeProps): ReactNode {
  return (
    <div
      className={clsx(
        "flex flex-wrap items-center gap-x-3 gap-y-1.5 rounded-control px-2.5 py-1.5",
        toneClasses[tone],
        tone === "neutral" && "ring-1 ring-line ring-inset",
        className,
      )}
      {...rest}
    >
      <div className="min-w-0 grow basis-48 wrap-anywhere whitespace-pre-wrap">
        {title && <strong className="font-semibold">{title} </strong>}
        {children}
      </div>
      {action && <div className="flex flex-wrap gap-1.5">{action}</div>}
    </div>
  );
}

export function ProblemNotice({ problem, ...rest }: Omit<NoticeProps, "children"> & { problem: Problem }): ReactNode {
  const problemText = useProblemText();

  return (
    <Notice role="alert" tone="failed" {...rest}>
      {problemText(problem)}
    </Notice>
  );
}
