// Two versions of the plan: what was added, changed and removed, and why.

import { useState, type ReactNode } from "react";
import { planChanges } from "../../views/plan-changes";
import { Badge } from "../controls/Badge";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { Notice } from "../controls/Notice";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useCauseText } from "../i18n/problem-text";
import { useMoment } from "../state/moment";
import { messages } from "./messages";

const tones = { added: "passed", changed: "harness", removed: "failed" } as const;

export default function VersionsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const causeText = useCauseText();
  const versions = new Map(useMoment().view.plans.map(({ plan }) => [plan.version, plan]));
  const [range, setRange] = useState({ from: versions.size - 1, to: versions.size });

  const before = versions.get(range.from);
  const after = versions.get(range.to);
  const changes = before && after && planChanges(before, after);
  const rows = (["added", "changed", "removed"] as const).flatMap(
    (kind) => changes?.[kind].map((step) => ({ kind, step })) ?? [],
  );
  const options = [...versions.keys()].map((version) => ({ value: version, label: t("version", { version }) }));

  return (
    <Dialog title={t("versions")} onClose={onClose}>
      <div className="grid grid-cols-2 gap-3">
        {(["from", "to"] as const).map((end) => (
          <Field key={end} label={t(end)}>
            <Select
              value={range[end]}
              options={options}
              onChange={(version) => setRange({ ...range, [end]: version })}
            />
          </Field>
        ))}
      </div>

      {after?.reason && (
        <Notice tone="harness" title={t("why")}>
          {causeText(after.reason)}
        </Notice>
      )}
      {rows.length === 0 && <p className="text-muted">{t("same")}</p>}
      {rows.map(({ kind, step }) => (
        <p key={step.id} className="flex flex-wrap gap-2 wrap-anywhere">
          <Badge tone={tones[kind]}>{t(kind)}</Badge>
          {step.title}
          {step.dependsOn.length > 0 && <span className="text-muted">← {step.dependsOn.join(", ")}</span>}
        </p>
      ))}
    </Dialog>
  );
}
