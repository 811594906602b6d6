// A table of how often each check failed under each variant.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { checkCounts } from "../../../views/check-counts";
import { useExpectation } from "../../checks/check-text";
import { useMessages } from "../../i18n/catalogue";
import { useBench } from "../state/bench";
import { letterOf } from "../state/variants";
import { messages } from "./messages";

export function CheckCounts(): ReactNode {
  const t = useMessages(messages);
  const expectation = useExpectation();
  const { experiment, board } = useBench();
  const counts = checkCounts(experiment, board.counted);
  if (counts.length === 0) return null;

  return (
    <table className="w-full border-t tabular-nums">
      <thead>
        <tr className="*:pt-3 *:pb-1 *:font-semibold">
          <th scope="col" className="w-full text-left">
            {t("failuresByCheck")}
          </th>
          {experiment.variants.map((_, index) => (
            <th key={index} scope="col" className="pl-6 text-right">
              {letterOf(index)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {counts.map(({ check, variesByCase, failed }, place) => {
          const { words, subject } = expectation(check);

          return (
            <tr key={place} className="*:py-0.5">
              <th scope="row" className="max-w-0 truncate text-left font-normal">
                {words} <span className="text-muted">{variesByCase ? t("byCase") : subject}</span>
              </th>
              {failed.map((count, index) => (
                <td key={index} className={clsx("text-right", count > 0 ? "font-semibold text-failed" : "text-muted")}>
                  {count}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
