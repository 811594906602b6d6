// The run as a conversation, with what is needed to take part in it.

import { MessagesSquare } from "lucide-react";
import { Suspense, type ReactNode } from "react";
import { Button } from "../controls/Button";
import { EmptyState } from "../controls/EmptyState";
import { lazyAhead } from "../controls/lazy-ahead";
import { Panel } from "../controls/Panel";
import { useMessages } from "../i18n/catalogue";
import { useLanguage } from "../i18n/language";
import { headingOf } from "../i18n/terms";
import { startRun } from "../state/commands";
import { editScenario, FIRST_SCENARIO, useDraft } from "../state/draft";
import { useOptionalMoment } from "../state/moment";
import { usePreferences } from "../state/preferences";
import { Composer } from "./Composer";
import { messages } from "./panel-messages";

const TurnList = lazyAhead(() => import("./TurnList"));
const RunNotices = lazyAhead(() => import("./RunNotices"));
const RunTools = lazyAhead(() => import("./RunTools"));

export function TurnsPanel(): ReactNode {
  const t = useMessages(messages);
  const id = useOptionalMoment()?.run?.info.id;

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
      {id ? <TurnList key={id} /> : <Introduction />}
    </Panel>
  );
}

function Introduction(): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const { id, scenario } = useDraft();
  const model = usePreferences((preferences) => preferences.model);
  if (!scenario) return null;

  function runOnContainer(): void {
    editScenario({ sandbox: "webcontainer" });
    startRun();
  }

  const { title, description } = headingOf(scenario, language);
  const offersContainer = id === FIRST_SCENARIO && scenario.sandbox !== "webcontainer";

  return (
    <div className="min-h-0 flex-1">
      <EmptyState
        icon={MessagesSquare}
        title={title ?? t("task")}
        action={offersContainer && <Button onClick={runOnContainer}>{t("onContainer")}</Button>}
      >
        {description && <span className="mb-2 block">{description}</span>}
        {t(model !== "scripted" ? "emptyLive" : scenario.script ? "emptyHint" : "emptyUnscripted")}
      </EmptyState>
    </div>
  );
}
