// What the totals come to: each variant's figures, how sure a difference is, and why runs failed.

import { useMemo, type ReactNode } from "react";
import { hasInterval } from "../../../views/paired";
import { troublesOf, type Comparison, type Tally } from "../../../views/results";
import { Dialog } from "../../controls/Dialog";
import { Notice } from "../../controls/Notice";
import { useMessages } from "../../i18n/catalogue";
import { useFormats } from "../../i18n/formats";
import { ComparisonBadge, points } from "../grid/Totals";
import { useBench } from "../state/bench";
import { letterOf } from "../state/variants";
import { CauseList } from "./CauseList";
import { CheckCounts } from "./CheckCounts";
import { messages } from "./messages";
import { closeDialog } from "./open";

const MOST_CAUSES = 30;

export function SummaryDialog(): ReactNode {
  const t = useMessages(messages);
  const { experiment, scenarios, board, standings } = useBench();
  const { causes, warnings } = useMemo(() => troublesOf(experiment, board.counted), [experiment, board]);
  const compared = standings.comparisons.filter(({ rows }) => rows > 0);
  const outdated = board.columns.flatMap(({ countsEarlier }, index) => (countsEarlier ? letterOf(index) : []));

  return (
    <Dialog title={t("summary")} onClose={closeDialog}>
      {outdated.length > 0 && (
        <Notice tone="harness">{t("figuresAreEarlier", { letters: outdated.join(", ") })}</Notice>
      )}
      <Figures />
      {compared.length > 0 && (
        <Section title={t("againstBaseline")}>
          {compared.map((comparison) => (
            <Against key={comparison.variant} comparison={comparison} />
          ))}
        </Section>
      )}
      {scenarios.length === 1 && <CheckCounts />}
      {causes.length > 0 && (
        <Section title={t("causes")}>
          <CauseList causes={causes.slice(0, MOST_CAUSES)} tone="failed" />
          {causes.length > MOST_CAUSES && (
            <p className="text-muted">{t("moreCauses", { count: causes.length - MOST_CAUSES })}</p>
          )}
        </Section>
      )}
      {warnings.length > 0 && (
        <Section title={t("warnings")}>
          <CauseList causes={warnings.slice(0, MOST_CAUSES)} tone="harness" />
        </Section>
      )}
    </Dialog>
  );
}

function Figures(): ReactNode {
  const t = useMessages(messages);
  const formats = useFormats();
  const { variants } = useBench().standings;

  const columns: [string, (total: Tally) => string][] = [
    [t("passRate"), ({ rate }) => `${points(rate)}%`],
    [t("interval"), (total) => (hasInterval(total) ? `${total.interval.map(points).join("–")}%` : "–")],
    [t("stepsEach"), ({ steps }) => formats.number(steps)],
    [t("tokensEach"), ({ tokens, estimated }) => `${estimated ? "≈" : ""}${formats.number(Math.round(tokens))}`],
    [t("timeEach"), ({ ms }) => formats.duration(ms)],
  ];
  if (variants.some(({ total }) => total.cost !== undefined))
    columns.push([t("costEach"), ({ cost }) => cost?.toPrecision(2) ?? "–"]);

  return (
    <table className="w-full text-right tabular-nums">
      <thead>
        <tr className="text-xs text-muted *:pb-1 *:pl-2 *:font-medium">
          <td />
          {columns.map(([name]) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {variants.map(({ name, total }, index) => (
          <tr key={index} className="border-t *:py-1">
            <th scope="row" className="text-left font-semibold wrap-anywhere">
              {letterOf(index)} · {name}
            </th>
            {columns.map(([heading, figure]) => (
              <td key={heading}>{total.judged > 0 ? figure(total) : "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Against({ comparison }: { comparison: Comparison }): ReactNode {
  const t = useMessages(messages);
  const { variant, rows, p, difference, verdict } = comparison;
  const [low, high] = difference.map((share) => `${share > 0 ? "+" : ""}${points(share)}`) as [string, string];

  return (
    <div>
      <p className="flex flex-wrap items-center gap-2 font-semibold">
        {letterOf(variant)} <ComparisonBadge comparison={comparison} />
      </p>
      <p className="text-muted">
        {hasInterval(comparison)
          ? `${t(verdict === "unclear" ? "mayBeChance" : "isClear", { count: rows })} ${t("range", { low, high, p: p < 0.001 ? "< 0.001" : `= ${p.toFixed(3)}` })}`
          : t("oneRow")}
      </p>
    </div>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="flex flex-col gap-2 border-t pt-3">
      <h3 className="font-semibold">{title}</h3>
      {children}
    </section>
  );
}
