// The run as a conversation, with what is needed to take part in it.

import { lazy, memo, Suspense, type ReactNode } from "react";
import { useOtherParts } from "../connections/parts";
import { lazyAhead } from "../controls/lazy-ahead";
import { Panel } from "../controls/Panel";
import { useMessages } from "../i18n/catalogue";
import { useDraft } from "../state/draft";
import { useOptionalGlimpse } from "../state/moment";
import { usePreferences } from "../state/preferences";
import { useRun, type OpenRun } from "../state/run";
import { Composer } from "./Composer";
import { Introduction } from "./Introduction";
import { messages } from "./panel-messages";

const TurnList = lazyAhead(() => import("./TurnList"));
const RunNotices = lazyAhead(() => import("./RunNotices"));
const RunTools = lazyAhead(() => import("./RunTools"));
const PreviousRun = lazyAhead(() => import("../playground/PreviousRun"));
const Activity = lazy(() => import("../browser-model/Activity"));

export function TurnsPanel(): ReactNode {
  return <PanelOfRun run={useOptionalGlimpse()?.run} />;
}

/** A move of the cursor draws only the parts that read it. */
const PanelOfRun = memo(function PanelOfRun({ run }: { run: OpenRun | undefined }): ReactNode {
  const t = useMessages(messages);
  const covered = useRun(({ cover }) => cover?.id);
  const id = run?.info.id ?? covered;
  const hasScenario = useDraft(({ scenario }) => scenario !== undefined);

  return (
    <Panel
      name={t("turns")}
      scroll={false}
      actions={
        run && (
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
      <Suspense>{run?.state === "stopped" && <PreviousRun info={run.info} />}</Suspense>
      <Suspense>{run && <BrowserActivity isAtWork={run.state === "running"} />}</Suspense>
    </Panel>
  );
});

/** Apart from the panel, which would otherwise be drawn again at each key that is typed in Setup. */
function BrowserActivity({ isAtWork }: { isAtWork: boolean }): ReactNode {
  const isInBrowser = usePreferences(({ model }) => model === "browser");
  const { asksBrowser } = useOtherParts();

  return (isInBrowser || asksBrowser) && <Activity isAtWork={isAtWork} className="border-t px-3 py-1" />;
}
