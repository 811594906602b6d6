// The Plan panel's frame. It has nothing to show until the Worker has declared its loops, so the rest loads later.

import { Suspense, useId, type ReactNode } from "react";
import { Loading } from "../controls/Lazy";
import { lazyAhead } from "../controls/lazy-ahead";
import { Panel } from "../controls/Panel";
import { useMessages } from "../i18n/catalogue";
import { messages } from "../playground/messages";

const Heading = lazyAhead(async () => ({ default: (await import("./PlanOrSource")).Heading }));
const Actions = lazyAhead(async () => ({ default: (await import("./PlanOrSource")).Actions }));
const Body = lazyAhead(async () => ({ default: (await import("./PlanOrSource")).Body }));

export function PlanPanel(): ReactNode {
  const t = useMessages(messages);
  const tabsId = useId();

  return (
    <Panel
      name={t("plan")}
      scroll={false}
      title={
        <Suspense fallback={<span className="py-1.5 font-semibold">{t("plan")}</span>}>
          <Heading tabsId={tabsId} />
        </Suspense>
      }
      actions={
        <Suspense>
          <Actions />
        </Suspense>
      }
    >
      <Suspense fallback={<Loading />}>
        <Body tabsId={tabsId} />
      </Suspense>
    </Panel>
  );
}
