// Whatever a query or a mutation failed with.

import type { ReactNode } from "react";
import { problemOf } from "../../core/problem";
import { ProblemNotice } from "./Notice";

export function Failure({ error, className }: { error: unknown; className?: string }): ReactNode {
  return error ? <ProblemNotice problem={problemOf(error)} className={className} /> : null;
}
