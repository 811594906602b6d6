// The run as a conversation, with what is needed to take part in it.

import { Suspense, type ReactNode } from "react";
import { lazyAhead } from "../controls/lazy-ahead";
import { Panel } from "../controls/Panel";
import { useMessages } from "../i18n/catalogue";
import { useDraft } from "../state/draft";
import { useOptionalMoment } from "../state/moment";
import { Composer } from "./Composer";
import { Introduction } from "./Introduction";
import { messages } from "./panel-messages";

const TurnList = lazyAhead(() => import("./TurnList"));
const RunNotices = lazyAhead(() => import("./RunNotices"));
const RunTools = lazyAhead(() => import("./RunTools"));

export function TurnsPanel(): ReactNode {
  const t = useMessages(messages);
  const id = useOptionalMoment()?.run?.info.id;
  const hasScenario = useDraft(({ scenario }) => scenario !== undefined);

  return (
    <Panel
      name={t("turns")}
      scroll={false}
      actions={
        id && (
          <Suspense>
            <RunTools key={id} />
          </Suspense>
        )
      }
      footer={<Composer />}
    >
      <Suspense>
        <RunNotices />
      </Suspense>
      {id ? <TurnList key={id} /> : hasScenario && <Introduction />}
    </Panel>
  );
}
