// How many of a run's checks passed.

import type { ReactNode } from "react";
import type { Check } from "../../core/checks";
import { verdictOf } from "../../core/verdict";
import { Badge } from "../controls/Badge";
import { useMessages } from "../i18n/catalogue";
import { looks } from "./looks";
import { messages } from "./messages";

/** With no checks there is nothing to have passed, so it shows nothing. */
export function VerdictBadge({ checks }: { checks: readonly Check[] }): ReactNode {
  const t = useMessages(messages);
  const { outcome, passed, total } = verdictOf(checks);
  if (total === 0) return null;

  return (
    <Badge {...looks[outcome]} className="relative tabular-nums">
      {outcome === "unjudged" ? (
        t("unjudged")
      ) : (
        <>
          <span className="sr-only">{t(outcome)} </span>
          {t("share", { passed, total })}
        </>
      )}
    </Badge>
  );
}
