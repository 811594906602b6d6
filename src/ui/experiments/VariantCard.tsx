// One variant: what it changes in every scenario.

import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Variant } from "../../core/experiment";
import { LIMIT_RANGES } from "../../core/limits";
import { IconButton } from "../controls/Button";
import { Disclosure } from "../controls/Disclosure";
import { Field } from "../controls/Field";
import { JsonField } from "../controls/JsonField";
import { NumberInput } from "../controls/NumberInput";
import { Select } from "../controls/Select";
import { TextArea, TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useLoopOptions } from "../state/built-ins";
import { messages } from "./messages";

interface VariantCardProps {
  number: number;
  variant: Variant;
  isMisnamed: boolean;
  onChange: (variant: Variant) => void;
  onRemove?: () => void;
}

export function VariantCard({ number, variant, isMisnamed, onChange, onRemove }: VariantCardProps): ReactNode {
  const t = useMessages(messages);
  const change = (patch: Partial<Variant>): void => onChange({ ...variant, ...patch });
  const loops = [{ value: "", label: t("ownLoop") }, ...useLoopOptions(variant.loop)];

  return (
    <section aria-label={t("variant", { number })} className="overflow-hidden rounded-panel border bg-panel">
      <div className="flex flex-col gap-2.5 p-3">
        <Field
          label={t("name")}
          error={isMisnamed && t("badName")}
          action={onRemove && <IconButton icon={Trash2} label={t("removeVariant", { number })} onClick={onRemove} />}
        >
          <TextInput value={variant.name} onChange={(name) => change({ name })} />
        </Field>
        <Field label={t("loop")}>
          <Select value={variant.loop ?? ""} options={loops} onChange={(loop) => change({ loop: loop || undefined })} />
        </Field>
        <Field label={t("system")}>
          <TextArea
            placeholder={t("inherited")}
            value={variant.system ?? ""}
            onChange={(system) => change({ system: system || undefined })}
          />
        </Field>
      </div>

      <Disclosure label={t("more")} defaultOpen={Boolean(variant.limits ?? variant.model ?? variant.descriptions)}>
        <div className="grid grid-cols-2 gap-2.5">
          <Field label={t("model")}>
            <TextInput
              mono
              value={variant.model ?? ""}
              onChange={(model) => change({ model: model.trim() || undefined })}
            />
          </Field>
          <Field label={t("temperature")}>
            <NumberInput
              min={0}
              max={2}
              value={variant.temperature}
              onChange={(temperature) => change({ temperature })}
              onClear={() => change({ temperature: undefined })}
            />
          </Field>
          {(["maxTokens", "seed"] as const).map((name) => {
            const set = (value?: number): void => change({ [name]: value });
            return (
              <Field key={name} label={t(name)}>
                <NumberInput integer min={name === "seed" ? 0 : 1} value={variant[name]} onChange={set} onClear={set} />
              </Field>
            );
          })}
          {(["maxSteps", "contextTokens"] as const).map((name) => {
            const set = (value?: number): void => change({ limits: { ...variant.limits, [name]: value } });
            return (
              <Field key={name} label={t(name)}>
                <NumberInput
                  integer
                  {...LIMIT_RANGES[name]}
                  value={variant.limits?.[name]}
                  onChange={set}
                  onClear={set}
                />
              </Field>
            );
          })}
        </div>
        <JsonField
          label={t("descriptions")}
          value={variant.descriptions}
          onChange={(descriptions) => change({ descriptions: descriptions as Variant["descriptions"] })}
        />
      </Disclosure>
    </section>
  );
}
