// How a run ended.

import { Ban, Check, Hourglass, X } from "lucide-react";
import type { ReactNode } from "react";
import { STATUS_OF, type StopReason } from "../../core/stop";
import { useTerms } from "../i18n/terms";
import { Badge } from "./Badge";

const looks = {
  completed: { tone: "passed", icon: Check },
  waiting: { tone: "user", icon: Hourglass },
  blocked: { tone: "harness", icon: Ban },
  cancelled: { tone: "neutral", icon: Ban },
  failed: { tone: "failed", icon: X },
} as const;

export function StopBadge({ reason }: { reason: StopReason | undefined }): ReactNode {
  const terms = useTerms();
  return <Badge {...(reason && looks[STATUS_OF[reason]])}>{terms(reason ?? "unfinished")}</Badge>;
}
