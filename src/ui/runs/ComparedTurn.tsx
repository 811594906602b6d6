// One turn of two runs, which opens to show how they differ.

import type { ReactNode } from "react";
import type { Tree } from "../../core/files";
import { aspectText, isSame, treeAfter, type TurnPair } from "../../views/compare";
import type { RunView } from "../../views/run-view";
import { Badge } from "../controls/Badge";
import { DiffView } from "../controls/DiffView";
import { Changes } from "../files/Changes";
import { useMessages } from "../i18n/catalogue";
import { useCallNames } from "../i18n/terms";
import { messages } from "./messages";

export function ComparedTurn({
  views,
  pair,
  withTools,
  isOpen,
  onToggle,
}: {
  views: [RunView, RunView];
  pair: TurnPair;
  withTools: boolean;
  isOpen: boolean;
  onToggle: () => void;
}): ReactNode {
  const t = useMessages(messages);
  const callName = useCallNames();
  const { turns, differs, files } = pair;
  const [one, other] = turns;
  const turn = one ?? other;
  const textOf = (side: 0 | 1, aspect: TurnPair["differs"][number]): string =>
    `${aspectText(views[side], turns[side], aspect, withTools)}\n`;

  return (
    <div className={isOpen ? "border-b bg-selected" : "border-b"}>
      <button
        type="button"
        aria-expanded={isOpen}
        disabled={isSame(pair)}
        className="focus-inside grid w-full grid-cols-2 gap-x-6 gap-y-1 px-3 py-2 text-left"
        onClick={onToggle}
      >
        <span className="col-span-2 flex flex-wrap gap-1.5">
          <Badge tone="model">{[turn && callName(turn), turn?.lane].filter(Boolean).join(" · ")}</Badge>
          {isSame(pair) && <Badge>{t("same")}</Badge>}
          {differs.map((aspect) => (
            <Badge key={aspect} tone="harness">
              {t(aspect)}
            </Badge>
          ))}
          {files.length > 0 && <Badge tone="harness">{t("turnFiles")}</Badge>}
        </span>
        {([0, 1] as const).map((side) => (
          <span key={side} className="line-clamp-2 font-mono text-xs wrap-anywhere">
            {turns[side] ? textOf(side, "reply").slice(0, 400) : <span className="text-muted">{t("absent")}</span>}
          </span>
        ))}
      </button>

      {isOpen &&
        differs.map((aspect) => (
          <div key={aspect} className="px-3 pb-2">
            <h3 className="text-xs text-muted">{t(aspect)}</h3>
            <DiffView
              className="rounded-control border bg-panel"
              before={textOf(0, aspect)}
              after={textOf(1, aspect)}
            />
          </div>
        ))}
      {isOpen && one && other && files.length > 0 && (
        <div className="px-3 pb-2">
          <h3 className="truncate text-xs text-muted">{files.length === 1 ? files[0] : t("turnFiles")}</h3>
          <FileDiffs paths={files} before={treeAfter(views[0], one)} after={treeAfter(views[1], other)} />
        </div>
      )}
    </div>
  );
}

export function FileDiffs({ paths, before, after }: { paths: string[]; before: Tree; after: Tree }): ReactNode {
  return <Changes before={before} changes={paths.map((path) => ({ path, content: after.files.get(path) ?? null }))} />;
}
