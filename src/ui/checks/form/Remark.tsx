// A line under a control: how to use it, or what is wrong with it.

import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

export function Remark({ isFault, ...rest }: ComponentProps<"p"> & { isFault?: boolean }): ReactNode {
  return (
    <p
      role={isFault ? "alert" : undefined}
      className={clsx("text-xs wrap-anywhere", isFault ? "text-failed" : "text-muted")}
      {...rest}
    />
  );
}
