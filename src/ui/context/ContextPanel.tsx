// What the model was sent at the cursor, and the workspace at that moment.

import { Layers } from "lucide-react";
import { lazy, useId, type ComponentType, type ReactNode } from "react";
import type { TurnView } from "../../views/turns";
import { EmptyState } from "../controls/EmptyState";
import { Lazy } from "../controls/Lazy";
import { lazyAhead } from "../controls/lazy-ahead";
import { Panel } from "../controls/Panel";
import { TabPanel, Tabs } from "../controls/Tabs";
import { useMessages } from "../i18n/catalogue";
import { useDraft } from "../state/draft";
import { useOptionalMoment } from "../state/moment";
import { messages } from "./messages";
import { showTab, TABS, useTab } from "./tab";

const Sources = lazyAhead(() => import("./Sources"));
const RequestTab = lazy(() => import("./RequestTab"));
const FilesTab = lazy(() => import("../files/FilesTab"));
const TestsTab = lazy(() => import("../files/TestsTab"));
const TerminalTab = lazy(() => import("../files/TerminalTab"));

export function ContextPanel(): ReactNode {
  const t = useMessages(messages);
  const id = useId();
  const { tab } = useTab();
  // Just after a load there is none, and a test or a command would run on no files.
  const hasWorkspace = useDraft(({ scenario }) => scenario !== undefined);

  const tabs = (
    <Tabs
      id={id}
      label={t("context")}
      value={tab}
      tabs={TABS.map((value) => ({ value, label: t(value) }))}
      onChange={showTab}
    />
  );

  return (
    <Panel name={t("context")} title={tabs} scroll={false}>
      <TabPanel id={id} value={tab} className="flex min-h-0 flex-1 flex-col">
        <Lazy key={tab}>
          {tab === "context" && <AtCursor Tab={Sources} />}
          {tab === "request" && <AtCursor Tab={RequestTab} />}
          {tab === "files" && hasWorkspace && <FilesTab />}
          {tab === "tests" && hasWorkspace && <TestsTab />}
          {tab === "terminal" && hasWorkspace && <TerminalTab />}
        </Lazy>
      </TabPanel>
    </Panel>
  );
}

function AtCursor({ Tab }: { Tab: ComponentType<{ turn: TurnView }> }): ReactNode {
  const t = useMessages(messages);
  const moment = useOptionalMoment();
  const turn = moment?.view.turnAt(moment.cursor);
  if (turn) return <Tab turn={turn} />;

  return (
    <EmptyState icon={Layers} title={t("noRequest")}>
      {t("noRequestHint")}
    </EmptyState>
  );
}
