// Chooses a fault: from a row of buttons, or from a list on a phone and where the page is being presented.

import type { ReactNode } from "react";
import { FAULTS, type Fault } from "../../../scenarios/faults";
import { Button } from "../../controls/Button";
import { Select } from "../../controls/Select";
import { useMessages } from "../../i18n/catalogue";
import { messages } from "./messages";
import type { Pair } from "./pair";

interface BreakItProps {
  fault?: Fault;
  obstacles: Pair["faultObstacles"];
  onChange: (fault: Fault | undefined) => void;
}

export function FaultButtons({ fault, obstacles, onChange }: BreakItProps): ReactNode {
  const t = useMessages(messages);
  const reasons = new Set(FAULTS.flatMap((each) => obstacles[each] ?? []));

  return (
    <div
      role="group"
      aria-label={t("breakIt")}
      className="flex shrink-0 flex-wrap items-center gap-1.5 px-2 text-muted max-md:contents max-md:*:hidden"
    >
      <span className="font-semibold text-ink">{t("breakIt")}</span>
      {FAULTS.filter((each) => !obstacles[each]).map((each) => (
        <Button
          key={each}
          size="small"
          aria-pressed={each === fault}
          className="aria-pressed:border-harness! aria-pressed:bg-harness-soft! aria-pressed:text-harness!"
          onClick={() => onChange(each === fault ? undefined : each)}
        >
          {t(each)}
        </Button>
      ))}
      {[...reasons].map((reason) => t(reason)).join(" ")}
    </div>
  );
}

export function FaultSelect({ fault, obstacles, onChange }: BreakItProps): ReactNode {
  const t = useMessages(messages);
  const faults = FAULTS.map((value) => ({ value, label: t(value), disabled: obstacles[value] !== undefined }));

  return (
    <Select<Fault | "">
      className="md:max-w-60 md:not-in-[.presenting]:hidden"
      aria-label={t("breakIt")}
      value={fault ?? ""}
      options={[{ value: "", label: t(fault ? "unbroken" : "breakIt") }, ...faults]}
      onChange={(value) => onChange(value || undefined)}
    />
  );
}
