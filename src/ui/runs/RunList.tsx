// The runs kept in this browser, with forks under their parents.

import { History } from "lucide-react";
import { useState, type ReactNode } from "react";
import { create } from "zustand";
import type { RunInfo } from "../../worker/exchange";
import { navigate, useRoute } from "../app/router";
import { AskDialog } from "../controls/AskDialog";
import { Button } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { EmptyState } from "../controls/EmptyState";
import { Failure } from "../controls/Failure";
import { TextInput } from "../controls/TextInput";
import { VirtualList } from "../controls/VirtualList";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { useLoopTitles } from "../state/built-ins";
import { saveAgain } from "../state/draft";
import { useQuery } from "../state/queries";
import { deleteRun } from "../state/run";
import { worker } from "../state/worker";
import { withForksBeneath } from "./families";
import { messages } from "./list-messages";
import { RunRow } from "./RunRow";

const REFRESH_MS = 2000;

/** Kept outside the list, so that Back from a comparison finds them still ticked. */
const useTicked = create<Record<string, boolean>>(() => ({}));

function tick(runs: RunInfo[], on: boolean): void {
  useTicked.setState(Object.fromEntries(runs.map(({ id }) => [id, on])));
}

export function RunList(): ReactNode {
  const t = useMessages(messages);
  const loopTitle = useLoopTitles();
  const list = useQuery({
    queryKey: ["runs"],
    queryFn: () => worker.ask((it) => it.listRuns()),
    refetchInterval: REFRESH_MS,
  });
  const find = useRoute(({ params }) => params.find ?? "");
  const ticked = useTicked();
  const [renamed, setRenamed] = useState<RunInfo>();
  const [doomed, setDoomed] = useState<RunInfo[]>();

  const { data: runs = [] } = list;
  const wanted = find.trim().toLowerCase();
  const found = runs.filter(({ title, task, answer = "", loop }) =>
    `${title} ${task} ${answer} ${loopTitle(loop)}`.toLowerCase().includes(wanted),
  );
  const rows = withForksBeneath(found);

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
          value={find}
          onChange={(text) => navigate({ screen: "runs", params: { find: text || undefined } }, { replace: true })}
        />
      </div>
      <Failure error={list.error} />

      <div className="flex min-h-0 flex-1 flex-col overflow-hidden rounded-panel border bg-panel">
        {rows.length > 0 && <Selection runs={runs} found={found} onDelete={setDoomed} />}
        {list.data && rows.length === 0 ? (
          <EmptyState icon={History} title={t(runs.length > 0 ? "noMatch" : "none")}>
            {runs.length === 0 && t("noneHint")}
          </EmptyState>
        ) : (
          <VirtualList label={t("runs")} count={rows.length} rowHeight={76}>
            {(index) => {
              const { run, depth } = rows[index] as (typeof rows)[number];
              return (
                <RunRow
                  run={run}
                  depth={depth}
                  isTicked={ticked[run.id] ?? false}
                  onTick={(on) => tick([run], on)}
                  onRename={() => setRenamed(run)}
                  onDelete={() => setDoomed([run])}
                />
              );
            }}
          </VirtualList>
        )}
      </div>

      {renamed && <RenameDialog run={renamed} onChange={list.refetch} onClose={() => setRenamed(undefined)} />}
      {doomed && <DeleteDialog runs={doomed} onChange={list.refetch} onClose={() => setDoomed(undefined)} />}
    </div>
  );
}

interface SelectionProps {
  runs: RunInfo[];
  found: RunInfo[];
  onDelete: (runs: RunInfo[]) => void;
}

/** Two searches may find the runs to compare, but a run that the search hides is never deleted. */
function Selection({ runs, found, onDelete }: SelectionProps): ReactNode {
  const t = useMessages(messages);
  const ticked = useTicked();
  const inView = found.filter(({ id }) => ticked[id]);
  const oldestFirst = (inView.length === 2 ? inView : runs.filter(({ id }) => ticked[id]))
    .map(({ id }) => id)
    .reverse();

  return (
    <div className="flex flex-wrap items-center gap-2 border-b px-3 py-1.5">
      <Checkbox checked={inView.length === found.length} onChange={(on) => tick(on ? found : runs, on)}>
        {t("selectAll")}
      </Checkbox>
      <span className="mr-auto text-muted">{inView.length > 0 && t("selected", { count: inView.length })}</span>
      <Button disabled={inView.length === 0} onClick={() => onDelete(inView)}>
        {t("deleteSelected")}
      </Button>
      <Button
        variant="primary"
        disabled={oldestFirst.length !== 2}
        onClick={() => navigate({ screen: "runs", path: ["compare", ...oldestFirst] })}
      >
        {t("compare")}
      </Button>
    </div>
  );
}

interface DialogProps {
  onChange: () => Promise<unknown>;
  onClose: () => void;
}

function RenameDialog({ run, onChange, onClose }: DialogProps & { run: RunInfo }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();

  return (
    <AskDialog
      title={t("renameRun", { title: run.title })}
      action={terms("rename")}
      field={{ label: t("title"), initial: run.title }}
      onConfirm={(title) => worker.ask((it) => it.renameRun(run.id, title)).finally(onChange)}
      onClose={onClose}
    />
  );
}

function DeleteDialog({ runs: chosen, onChange, onClose }: DialogProps & { runs: RunInfo[] }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const [runs, setRuns] = useState(chosen);
  const count = runs.length;

  /** One that another tab holds does not keep the rest from going, and the dialog then names what is left. */
  async function deleteAll(): Promise<void> {
    const outcomes = await Promise.allSettled(runs.map(({ id }) => deleteRun(id)));
    saveAgain();
    await onChange();

    const refusal = outcomes.find((outcome) => outcome.status === "rejected");
    if (!refusal) return;

    setRuns(runs.filter((_, index) => outcomes[index]?.status === "rejected"));
    throw refusal.reason;
  }

  return (
    <AskDialog
      title={count === 1 ? t("deleteRun", { title: runs[0]?.title ?? "" }) : t("deleteRuns", { count })}
      action={terms("delete")}
      onConfirm={deleteAll}
      onClose={onClose}
    >
      {count < chosen.length && `${t("deleted", { count: chosen.length - count })} `}
      {t("deleteHint", { count })}
    </AskDialog>
  );
}
