// One cell in full: the whole answer and every check, for each of its repeats. Any two runs can be compared.

import type { ReactNode } from "react";
import { create } from "zustand";
import type { Check } from "../../../core/checks";
import type { TrialResult } from "../../../core/experiment";
import { slotsOf } from "../../../views/board";
import { navigate } from "../../app/router";
import { CheckList } from "../../checks/CheckList";
import { Button } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import { Field } from "../../controls/Field";
import { Folded } from "../../controls/Folded";
import { Notice, ProblemNotice } from "../../controls/Notice";
import { Select } from "../../controls/Select";
import { useMessages } from "../../i18n/catalogue";
import { useFormats } from "../../i18n/formats";
import { useQuery } from "../../state/queries";
import { worker } from "../../state/worker";
import { describeRow } from "../grid/row-text";
import { Answer, causeBesideChecks, Outcome, RunLinks } from "../result-parts";
import { useBench } from "../state/bench";
import { letterOf } from "../state/variants";
import { messages } from "./messages";
import { closeDialog, showDialog } from "./open";

/** The run that has been picked as the first of two to compare. */
const usePicked = create<{ picked?: string }>(() => ({}));

export function CellDialog({ row, variant, repeat }: { row: number; variant: number; repeat: number }): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { experiment, board } = bench;
  const slots = slotsOf(experiment, board, row, variant);
  const { result, isEarlier } = slots[repeat] ?? {};

  const repeats = slots.map((slot, value) => ({
    value,
    label: `${value + 1} · ${t(slot.result?.outcome ?? "notRun")}`,
  }));
  const footer = result?.runId && (
    <>
      <span className="mr-auto flex gap-4 font-semibold">
        <RunLinks row={row} variant={variant} repeat={repeat} />
      </span>
      <Pick run={result.runId} />
    </>
  );

  return (
    <Dialog
      title={`${letterOf(variant)} · ${experiment.variants[variant]?.name}`}
      footer={footer}
      onClose={closeDialog}
    >
      <div className="rounded-control bg-user-soft px-2.5 py-1.5">
        <Folded text={describeRow(bench, row).heading} lines={6} />
      </div>
      {slots.length > 1 && (
        <Field label={t("repeat")}>
          <Select
            value={repeat}
            options={repeats}
            onChange={(chosen) => showDialog({ name: "cell", row, variant, repeat: chosen })}
          />
        </Field>
      )}
      {isEarlier && <Notice tone="harness">{t(result?.keys?.run ? "isEarlier" : "isFromFirstRelease")}</Notice>}
      {result && <Details result={result} />}
    </Dialog>
  );
}

function Details({ result }: { result: TrialResult }): ReactNode {
  const t = useMessages(messages);
  const formats = useFormats();
  const { outcome, warnings = [], steps, tokens, estimated, ms } = result;
  const checks = useChecksOf(result);
  const cause = causeBesideChecks(result);

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 text-xs text-muted">
        <Outcome result={result} />
        {[t("steps", { count: steps }), formats.tokens(tokens, estimated), formats.duration(ms)].join(" · ")}
      </div>
      <Answer answer={result.answer} />
      {cause && <ProblemNotice role={undefined} tone={outcome === "failed" ? "failed" : "harness"} problem={cause} />}
      {warnings.map((warning, index) => (
        <ProblemNotice key={index} role={undefined} tone="harness" problem={warning} />
      ))}
      {checks.length > 0 && (
        <div className="border-t pt-3">
          <CheckList checks={checks} />
        </div>
      )}
    </>
  );
}

/** A judge's request is kept only in the run's journal. */
function useChecksOf({ runId = "", checks = [] }: TrialResult): Check[] {
  const { data } = useQuery({
    queryKey: ["checks of", runId],
    async queryFn() {
      const { events } = await worker.ask((it) => it.loadRun(runId));
      // The user may have gone on with the run since, and the experiment's verdict is the first.
      return events.find((event) => event.type === "run.checked")?.checks ?? null;
    },
    enabled: checks.some(({ kind }) => kind === "rubric"),
  });

  return data ?? checks;
}

function Pick({ run }: { run: string }): ReactNode {
  const t = useMessages(messages);
  const { picked } = usePicked();

  function compare(first: string): void {
    usePicked.setState({ picked: undefined });
    navigate({ screen: "runs", path: ["compare", first, run] });
  }

  if (picked && picked !== run) return <Button onClick={() => compare(picked)}>{t("compareWithPicked")}</Button>;
  return (
    <Button aria-pressed={picked === run} onClick={() => usePicked.setState({ picked: picked ? undefined : run })}>
      {t(picked ? "picked" : "pick")}
    </Button>
  );
}
