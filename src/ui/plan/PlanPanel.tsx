// The Plan panel. It has nothing to show until the Worker has declared its loops, so all of it loads after the first paint.

import { Suspense, type ReactNode } from "react";
import { lazyAhead } from "../controls/lazy-ahead";
import { Panel } from "../controls/Panel";
import { useMessages } from "../i18n/catalogue";
import { messages } from "../playground/messages";

const PlanOrSource = lazyAhead(() => import("./PlanOrSource"));

export function PlanPanel(): ReactNode {
  const t = useMessages(messages);

  return (
    <Suspense fallback={<Panel name={t("plan")}>{null}</Panel>}>
      <PlanOrSource />
    </Suspense>
  );
}
