// An experiment's verdict, chart and grid, why its runs failed, and how its variants differ.

import { useMemo, useState, type ReactNode } from "react";
import type { Experiment, TrialResult, Variant } from "../../core/experiment";
import { pretty } from "../../core/json";
import { trialAt } from "../../core/trials";
import { rateOf } from "../../views/intervals";
import { summarise, type Results as Summary, type Tally } from "../../views/results";
import { Badge } from "../controls/Badge";
import { DiffView } from "../controls/DiffView";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { useBundledTitles } from "../setup/ScenarioPicker";
import { CauseList } from "./CauseList";
import { CellRuns } from "./CellRuns";
import { messages } from "./messages";

const points = (rate: number): number => Math.round(rate * 100);
const rangeOf = ({ interval: [low, high] }: Tally): string => `${points(low)}–${points(high)}%`;

export function Results({
  experiment,
  trials,
}: {
  experiment: Experiment;
  trials: TrialResult[];
  model: string;
}): ReactNode {
  const t = useMessages(messages);
  const summary = useMemo(() => summarise(experiment, trials), [experiment, trials]);
  const { verdicts, causes, warnings } = summary;
  const [first, ...others] = experiment.variants;

  return (
    <>
      {verdicts.map(({ best, other, isClear, difference: [low, high] }) => (
        <Notice
          key={other}
          tone={isClear ? "passed" : "neutral"}
          title={t(isClear ? "clear" : "noise", { best, next: other })}
        >
          {t("range", { low: (low * 100).toFixed(1), high: (high * 100).toFixed(1) })}
        </Notice>
      ))}

      <Section title={t("chart")}>
        <Chart variants={summary.variants} />
      </Section>
      <Section title={t("results")}>
        <Grid experiment={experiment} trials={trials} summary={summary} />
      </Section>

      {causes.length > 0 && (
        <Section title={t("causes")}>
          <CauseList causes={causes} tone="failed" />
        </Section>
      )}
      {warnings.length > 0 && (
        <Section title={t("warnings")}>
          <CauseList causes={warnings} tone="harness" />
        </Section>
      )}

      {first && others.length > 0 && (
        <Section title={t("differences")}>
          {others.map((variant) => (
            <div key={variant.name}>
              <h4 className="text-muted">{t("against", { name: variant.name, first: first.name })}</h4>
              <DiffView before={textOf(first)} after={textOf(variant)} />
            </div>
          ))}
        </Section>
      )}
    </>
  );
}

/** Prompts keep their own lines, so that the diff shows the sentence that changed. */
function textOf({ name, prompts, ...fields }: Variant): string {
  const lineOf = ([field, value]: [string, unknown]): string =>
    `${field}: ${typeof value === "string" ? value : pretty(value).replace(/\s+/g, " ")}\n`;
  return Object.entries({ ...fields, ...prompts })
    .map(lineOf)
    .join("");
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="flex flex-col gap-2 rounded-panel border bg-panel p-3">
      <h3 className="font-semibold">{title}</h3>
      {children}
    </section>
  );
}

function Chart({ variants }: Pick<Summary, "variants">): ReactNode {
  return variants.map(({ name, total }) => {
    const [low, high] = total.interval;

    return (
      <div
        key={name}
        className="grid grid-cols-[1fr_7rem] items-center gap-x-3 sm:grid-cols-[minmax(0,1fr)_minmax(0,3fr)_7rem]"
      >
        <span className="wrap-anywhere max-sm:col-span-2">{name}</span>
        <div aria-hidden className="relative h-5 rounded bg-neutral-soft">
          <div className="h-full rounded bg-passed/30" style={{ width: `${points(rateOf(total))}%` }} />
          <div
            className="absolute inset-y-1 flex items-center border-x-2 border-ink"
            style={{ left: `${low * 100}%`, right: `${100 - high * 100}%` }}
          >
            <div className="h-0.5 flex-1 bg-ink" />
          </div>
        </div>
        <span className="tabular-nums">
          <strong className="font-semibold">{points(rateOf(total))}%</strong>{" "}
          <span className="text-muted">{rangeOf(total)}</span>
        </span>
      </div>
    );
  });
}

function Grid({
  experiment,
  trials,
  summary: { scenarios, variants },
}: {
  experiment: Experiment;
  trials: TrialResult[];
  summary: Summary;
}): ReactNode {
  const t = useMessages(messages);
  const titles = useBundledTitles();
  const [open, setOpen] = useState<{ variant: number; scenario?: number; title: string }>();
  const [ticked, setTicked] = useState<string[]>([]);
  const rows = [
    { label: t("all"), scenario: undefined },
    ...scenarios.map((name, scenario) => ({ label: titles[name] ?? name, scenario })),
  ];

  return (
    <div className="overflow-x-auto">
      <table className="w-full text-left">
        <thead>
          <tr className="*:px-2 *:py-1 *:font-semibold">
            <th scope="col">{t("scenario")}</th>
            {variants.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, scenario }) => (
            <tr key={scenario ?? "all"} className="border-t first:bg-neutral-soft">
              <th scope="row" className="px-2 font-medium">
                {label}
              </th>
              {variants.map(({ name, total, cells }, variant) => {
                const tally = cells[scenario ?? -1] ?? total;
                const title = t("cell", { variant: name, scenario: label, passed: tally.passed, judged: tally.judged });
                return (
                  <td key={name}>
                    <Cell tally={tally} title={title} onOpen={() => setOpen({ variant, scenario, title })} />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {open && (
        <CellRuns
          title={open.title}
          trials={trials.filter(({ index }) => {
            const { variant, scenario } = trialAt(experiment, index);
            return variant === open.variant && scenario === (open.scenario ?? scenario);
          })}
          ticked={ticked}
          onTick={setTicked}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}

function Cell({ tally, title, onOpen }: { tally: Tally; title: string; onOpen: () => void }): ReactNode {
  const t = useMessages(messages);
  const formats = useFormats();
  const { passed, judged, unreached, warned, steps, tokens, estimated, ms, cost } = tally;
  const figures = [
    warned > 0 && t("warned", { count: warned }),
    t("steps", { count: steps }),
    formats.tokens(Math.round(tokens), estimated),
    formats.duration(ms),
    cost !== undefined && t("cost", { cost: cost.toPrecision(2) }),
  ];

  return (
    <button
      type="button"
      title={title}
      disabled={judged + unreached === 0}
      className="focus-inside w-full min-w-36 rounded px-2 py-1.5 text-left enabled:hover:bg-selected"
      onClick={onOpen}
    >
      <span className="flex items-center gap-2 text-xs text-muted">
        <Badge
          tone={judged === 0 ? "neutral" : passed - warned === judged ? "passed" : passed === 0 ? "failed" : "harness"}
        >
          {passed}/{judged}
        </Badge>
        {judged > 0 && rangeOf(tally)}
      </span>
      <span className="text-xs text-muted">{judged > 0 && figures.filter(Boolean).join(" · ")}</span>
    </button>
  );
}
