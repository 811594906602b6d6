// The run of one case: its turns, or what the model reads at the cursor.

import { lazy, useId, useState, type ReactNode } from "react";
import { EmptyState } from "../../controls/EmptyState";
import { Loading } from "../../controls/Lazy";
import { Panel } from "../../controls/Panel";
import { TabPanel, Tabs } from "../../controls/Tabs";
import { useMessages } from "../../i18n/catalogue";
import { useWords } from "../../i18n/terms";
import { RequestView } from "../../request/RequestPanel";
import type { JudgedCase } from "./attempt";
import { messages } from "./messages";

const TurnList = lazy(() => import("../../turns/TurnList"));

const TABS = ["turns", "request"] as const;

export function CaseRun({ shown, isLoading }: { shown?: JudgedCase; isLoading: boolean }): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const id = useId();
  const [tab, setTab] = useState<(typeof TABS)[number]>("turns");
  const tabs = TABS.map((value) => ({ value, label: t(value) }));

  return (
    <Panel
      name={t("run")}
      title={<Tabs id={id} label={t("run")} tabs={tabs} value={tab} onChange={setTab} />}
      actions={shown?.name && <span className="truncate in-[.presenting]:hidden">{words(shown.name)}</span>}
      scroll={false}
    >
      <TabPanel id={id} value={tab} className="flex min-h-0 flex-1 flex-col">
        {shown && (tab === "turns" ? <TurnList /> : <RequestView />)}
        {!shown && (isLoading ? <Loading /> : <EmptyState title={t("nothingRan")} />)}
      </TabPanel>
    </Panel>
  );
}
