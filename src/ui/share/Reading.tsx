// Says that an import is under way.

import type { ReactNode } from "react";
import { useMessages } from "../i18n/catalogue";
import { messages } from "./messages";

export function Reading(): ReactNode {
  const t = useMessages(messages);

  return (
    <label className="flex items-center gap-2 text-muted">
      {t("reading")}
      <progress className="flex-1" />
    </label>
  );
}
