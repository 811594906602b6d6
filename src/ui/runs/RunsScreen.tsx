// The runs kept in this browser, with forks under their parents.

import { useQuery } from "@tanstack/react-query";
import { CornerDownRight, History, Pencil, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { create } from "zustand";
import type { RunInfo } from "../../core/session";
import { hrefOf } from "../app/route";
import { navigate, useRoute } from "../app/router";
import { AskDialog } from "../controls/AskDialog";
import { Button, IconButton } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { EmptyState } from "../controls/EmptyState";
import { Failure } from "../controls/Failure";
import { StopBadge } from "../controls/StopBadge";
import { TextInput } from "../controls/TextInput";
import { VirtualList } from "../controls/VirtualList";
import { useMessages } from "../i18n/catalogue";
import { locales, useLanguage } from "../i18n/language";
import { useTerms } from "../i18n/terms";
import { saveDraftsAgain } from "../state/draft";
import { deleteRun } from "../state/run";
import { worker } from "../state/worker";
import { CompareScreen } from "./CompareScreen";
import { withForksBeneath } from "./families";
import { messages } from "./messages";
import { modelName } from "./model-name";

const REFRESH_MS = 2000;

/** Kept outside the list, so that Back from a comparison finds them still ticked. */
const useTicked = create<string[]>(() => []);

export default function RunsScreen(): ReactNode {
  const [page, first, second] = useRoute((route) => route.path);
  return page === "compare" && first && second ? <CompareScreen ids={[first, second]} /> : <RunList />;
}

function RunList(): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const {
    data: runs,
    error,
    refetch,
  } = useQuery({ queryKey: ["runs"], queryFn: () => worker.ask((it) => it.listRuns()), refetchInterval: REFRESH_MS });
  const [query, setQuery] = useState("");
  const ticked = useTicked();
  const [asking, setAsking] = useState<{ run: RunInfo; to: "rename" | "delete" }>();

  const wanted = query.trim().toLowerCase();
  const rows = withForksBeneath(
    runs?.filter(({ title, task, loop }) => `${title} ${task} ${terms(loop)}`.toLowerCase().includes(wanted)) ?? [],
  );
  const tick = (id: string, on: boolean): void =>
    useTicked.setState(on ? [...ticked, id].slice(-2) : ticked.filter((each) => each !== id), true);
  const oldestFirst =
    runs
      ?.map(({ id }) => id)
      .filter((id) => ticked.includes(id))
      .reverse() ?? [];

  async function confirm(title: string): Promise<void> {
    if (!asking) return;

    const { id } = asking.run;
    await (asking.to === "rename" ? worker.ask((it) => it.renameRun(id, title)) : deleteRun(id));
    saveDraftsAgain();
    tick(id, false);
    await refetch();
  }

  return (
    <div className="mx-auto flex h-full max-w-5xl flex-col gap-3 p-4">
      <div className="flex flex-wrap items-end gap-2">
        <div className="mr-auto">
          <h2 className="text-xl font-bold">{t("runs")}</h2>
          <p className="text-muted">{t("hint")}</p>
        </div>
        <TextInput
          type="search"
          className="w-56!"
          aria-label={t("search")}
          placeholder={t("search")}
          value={query}
          onChange={setQuery}
        />
        <Button
          variant="primary"
          disabled={oldestFirst.length < 2}
          onClick={() => navigate({ screen: "runs", path: ["compare", ...oldestFirst] })}
        >
          {t("compare")}
        </Button>
      </div>
      <Failure error={error} />

      <div className="flex min-h-0 flex-1 flex-col overflow-hidden rounded-panel border bg-panel">
        {runs && rows.length === 0 ? (
          <EmptyState icon={History} title={t(runs.length > 0 ? "noMatch" : "none")}>
            {runs.length === 0 && t("noneHint")}
          </EmptyState>
        ) : (
          <VirtualList label={t("runs")} count={rows.length} rowHeight={56}>
            {(index) => {
              const { run, depth } = rows[index] as (typeof rows)[number];
              return (
                <RunRow
                  run={run}
                  depth={depth}
                  isTicked={ticked.includes(run.id)}
                  onTick={(on) => tick(run.id, on)}
                  onAsk={(to) => setAsking({ run, to })}
                />
              );
            }}
          </VirtualList>
        )}
      </div>

      {asking && (
        <AskDialog
          title={t(asking.to === "rename" ? "renameRun" : "deleteRun", { title: asking.run.title })}
          action={terms(asking.to)}
          field={asking.to === "rename" ? { label: t("title"), initial: asking.run.title } : undefined}
          onConfirm={confirm}
          onClose={() => setAsking(undefined)}
        >
          {asking.to === "delete" && t("deleteHint")}
        </AskDialog>
      )}
    </div>
  );
}

interface RunRowProps {
  run: RunInfo;
  depth: number;
  isTicked: boolean;
  onTick: (on: boolean) => void;
  onAsk: (to: "rename" | "delete") => void;
}

function RunRow({ run, depth, isTicked, onTick, onAsk }: RunRowProps): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const { id, title, date, loop, steps, stopReason, warning, parent } = run;
  const when = new Date(date).toLocaleString(locales[useLanguage()], { dateStyle: "medium", timeStyle: "medium" });

  return (
    <div className="flex flex-wrap items-center gap-x-2 border-b px-3 py-2">
      <Checkbox aria-label={t("select", { title })} checked={isTicked} onChange={onTick} />
      {depth > 0 && (
        <CornerDownRight
          aria-hidden
          className="size-4 text-muted"
          style={{ marginLeft: Math.min(depth - 1, 6) * 20 }}
        />
      )}
      <div className="min-w-0 flex-1 basis-40 max-sm:basis-3/4">
        <a
          className="block truncate leading-6 font-semibold hover:underline"
          href={hrefOf({ screen: "playground", params: { run: id } })}
        >
          {title}
        </a>
        <p className="truncate text-xs text-muted">
          {[
            parent && t("fork", { turn: parent.turn ?? 0 }),
            terms(loop),
            modelName(run, terms),
            t("steps", { count: steps }),
            when,
          ]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      <StopBadge reason={stopReason} warning={warning} />
      <IconButton icon={Pencil} label={t("renameRun", { title })} onClick={() => onAsk("rename")} />
      <IconButton icon={Trash2} label={t("deleteRun", { title })} onClick={() => onAsk("delete")} />
    </div>
  );
}
