// The ways in which the first attempts at a written reply fail.

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import type { ScriptedFailure } from "../../core/script";
import { Button, IconButton } from "../controls/Button";
import { Field } from "../controls/Field";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { messages } from "./messages";

const COMMON = [429, 500, 503, "drop", 400, 401] as const;

interface FailuresFieldProps {
  fails: ScriptedFailure[];
  onChange: (fails: ScriptedFailure[]) => void;
}

export function FailuresField({ fails, onChange }: FailuresFieldProps): ReactNode {
  const t = useMessages(messages);

  return (
    <>
      {fails.map((failure, index) => (
        <Attempt
          key={index}
          number={index + 1}
          failure={failure}
          onChange={(next) => onChange(fails.with(index, next))}
          onRemove={() => onChange(fails.toSpliced(index, 1))}
        />
      ))}
      {fails.length > 0 && <p className="text-xs text-muted">{t("failuresHint")}</p>}
      <Button size="small" icon={Plus} className="self-start" onClick={() => onChange([...fails, COMMON[0]])}>
        {t("addFailure")}
      </Button>
    </>
  );
}

interface AttemptProps {
  number: number;
  failure: ScriptedFailure;
  onChange: (failure: ScriptedFailure) => void;
  onRemove: () => void;
}

function Attempt({ number, failure, onChange, onRemove }: AttemptProps): ReactNode {
  const t = useMessages(messages);
  const common = COMMON.map((value) => ({ value, label: t(`failure_${value}`) }));
  // The scenario's YAML may give any status.
  const other = COMMON.some((each) => each === failure) ? [] : [{ value: failure, label: String(failure) }];

  return (
    <Field
      label={t("attemptFails", { number })}
      action={<IconButton icon={X} label={t("removeFailure", { number })} onClick={onRemove} />}
    >
      <Select value={failure} options={[...common, ...other]} onChange={onChange} />
    </Field>
  );
}
