// Two runs side by side, aligned by turn and opened at their first difference.

import { useState, type ReactNode } from "react";
import { pretty } from "../../core/json";
import { compareRuns, endingText, isSame, settingsIn, type Comparison, type TurnPair } from "../../views/compare";
import { RunView } from "../../views/run-view";
import { standingOf, worstWarning } from "../../views/standing";
import type { RunInfo } from "../../worker/exchange";
import { hrefOf } from "../app/route";
import { CheckList } from "../checks/CheckList";
import { Badge } from "../controls/Badge";
import { DiffView } from "../controls/DiffView";
import { Disclosure } from "../controls/Disclosure";
import { Failure } from "../controls/Failure";
import { Folded } from "../controls/Folded";
import { StopBadge } from "../controls/StopBadge";
import { VirtualList } from "../controls/VirtualList";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { useTerms } from "../i18n/terms";
import { useLoopTitles } from "../state/built-ins";
import { useQuery } from "../state/queries";
import { worker } from "../state/worker";
import { ComparedTurn, FileDiffs } from "./ComparedTurn";
import { messages } from "./messages";
import { modelName } from "./model-name";

interface Side {
  info: RunInfo;
  view: RunView;
}

type Sides = [Side, Side];

async function loadSide(id: string): Promise<Side> {
  const { info, events } = await worker.ask((it) => it.loadRun(id));
  return { info, view: new RunView(events) };
}

export function CompareScreen({ ids: [first, second] }: { ids: [string, string] }): ReactNode {
  const t = useMessages(messages);
  const { data, error } = useQuery({
    queryKey: ["compare", first, second],
    gcTime: 0,
    structuralSharing: false,
    async queryFn() {
      const sides = await Promise.all([loadSide(first), loadSide(second)]);
      return { sides, comparison: compareRuns(sides[0].view, sides[1].view) };
    },
  });

  return (
    <div className="mx-auto flex h-full max-w-7xl flex-col gap-2 p-4">
      <h2 className="text-xl font-bold">{t("comparison")}</h2>
      <Failure error={error} />
      {data && <Compared {...data} />}
    </div>
  );
}

function Compared({
  sides,
  comparison: { settings, files, pairs, withTools, endsDifferently, checksDiffer },
}: {
  sides: Sides;
  comparison: Comparison;
}): ReactNode {
  const t = useMessages(messages);
  const firstDifference = pairs.findIndex((pair) => !isSame(pair));
  const turnsAgree = firstDifference < 0;
  const restAgrees = settings.length === 0 && files.length === 0 && !endsDifferently && !checksDiffer;
  const [open, setOpen] = useState(firstDifference);

  const labels = sides.map(({ info: { id, parent } }, index) => {
    if (sides.some(({ info }) => info.parent?.id === id)) return t("original");
    if (parent) return parent.turn ? t("forkFrom", { turn: parent.turn }) : t("forkFromStart");
    return t(index === 0 ? "firstRun" : "secondRun");
  });

  const a = sides[0].view;
  const b = sides[1].view;
  const setting = (view: RunView, name: string): string => {
    const value = settingsIn(view)[name];
    return `${typeof value === "string" ? value : (pretty(value) ?? "")}\n`;
  };

  return (
    <>
      <div className="grid shrink-0 grid-cols-2 gap-2">
        {sides.map((side, index) => (
          <Summary key={index} {...side} label={labels[index] as string} sign={index === 0 ? "−" : "+"} />
        ))}
      </div>

      <div className="max-h-2/5 shrink-0 overflow-auto rounded-panel border bg-panel empty:hidden [&>:first-child>button]:border-t-0">
        {settings.length > 0 && (
          <Disclosure label={t("settings")} summary={settings.join(", ")} defaultOpen={turnsAgree}>
            {settings.map((name) => (
              <div key={name}>
                <h3 className="font-mono text-xs text-muted">{name}</h3>
                <DiffView before={setting(a, name)} after={setting(b, name)} />
              </div>
            ))}
          </Disclosure>
        )}
        {files.length > 0 && (
          <Disclosure label={t("files")} summary={files.slice(0, 5).join(", ")} defaultOpen={turnsAgree}>
            <FileDiffs paths={files} before={a.trees.at(a.last)} after={b.trees.at(b.last)} />
          </Disclosure>
        )}
        {endsDifferently && (
          <Disclosure label={t("endings")} defaultOpen={turnsAgree}>
            <DiffView before={`${endingText(a)}\n`} after={`${endingText(b)}\n`} />
          </Disclosure>
        )}
        {(a.checks ?? b.checks) && (
          <Disclosure
            label={t("checks")}
            summary={t(checksDiffer ? "checksDiffer" : "same")}
            defaultOpen={checksDiffer}
          >
            <ChecksSideBySide views={[a, b]} labels={labels} />
          </Disclosure>
        )}
      </div>

      <p className="text-muted">{t(turnsAgree ? (restAgrees ? "identical" : "differsElsewhere") : "legend")}</p>
      <div className="flex min-h-64 flex-1 flex-col overflow-hidden rounded-panel border bg-panel">
        <VirtualList label={t("turns")} count={pairs.length} rowHeight={60} follow={{ index: firstDifference }}>
          {(index) => (
            <ComparedTurn
              views={[a, b]}
              pair={pairs[index] as TurnPair}
              withTools={withTools}
              isOpen={index === open}
              onToggle={() => setOpen(index === open ? -1 : index)}
            />
          )}
        </VirtualList>
      </div>
    </>
  );
}

function ChecksSideBySide({ views, labels }: { views: RunView[]; labels: string[] }): ReactNode {
  const t = useMessages(messages);

  return (
    <div className="grid grid-cols-2 gap-x-3 sm:gap-x-8">
      {views.map(({ checks }, index) => (
        <div key={index} role="group" aria-label={labels[index]} className="min-w-0">
          {checks ? <CheckList checks={checks} /> : <p className="text-muted">{t("notChecked")}</p>}
        </div>
      ))}
    </div>
  );
}

function Summary({ info, view, label, sign }: Side & { label: string; sign: string }): ReactNode {
  const t = useMessages(messages);
  const loopTitle = useLoopTitles();
  const terms = useTerms();
  const formats = useFormats();
  const { steps, input, output, estimated } = view.totalsAt(view.last);

  return (
    <section aria-label={label} className="flex min-w-0 flex-col items-start gap-1 rounded-panel border bg-panel p-3">
      <Badge>{`${sign} ${label}`}</Badge>
      <a
        className="link max-w-full truncate leading-6 font-semibold"
        href={hrefOf({ screen: "playground", params: { run: info.id } })}
      >
        {info.title}
      </a>
      <StopBadge reason={view.stop?.reason} warning={worstWarning(view)} standing={standingOf(view)} />
      <p className="text-muted">
        {[
          loopTitle(info.loop),
          modelName(info, terms),
          t("steps", { count: steps }),
          formats.tokens(input + output, estimated),
          formats.duration(view.events.at(-1)?.at ?? 0),
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <Folded text={view.stop?.answer ?? ""} lines={2} />
    </section>
  );
}
