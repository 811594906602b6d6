// The settings of the model in the browser. They apply from its next request.

import type { ReactNode } from "react";
import { budgetFor, windowOf } from "../../core/browser-model";
import { Checkbox } from "../controls/Checkbox";
import { Disclosure } from "../controls/Disclosure";
import { Field } from "../controls/Field";
import { NumberInput } from "../controls/NumberInput";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { usePreferences } from "../state/preferences";
import { changeBrowserModel } from "./bring";
import { messages } from "./messages";

const NUMBERS = [
  { name: "window", rules: { integer: true, min: 256, max: 262_144 } },
  { name: "maxTokens", rules: { integer: true, min: 1, max: 262_144 } },
  { name: "temperature", rules: { min: 0, max: 2 } },
  { name: "seed", rules: { integer: true, min: 0, max: 2 ** 31 }, isOptional: true },
  { name: "threads", rules: { integer: true, min: 1, max: navigator.hardwareConcurrency }, isOptional: true },
] as const;

export function Settings(): ReactNode {
  const t = useMessages(messages);
  const { number } = useFormats();
  const model = usePreferences(({ browserModel }) => browserModel);
  const window = windowOf(model);

  return (
    <div className="-mx-4 -mb-4">
      <Disclosure label={t("settings")}>
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
          {NUMBERS.map(({ name, rules, ...rest }) => {
            const set = (value?: number): void => changeBrowserModel({ [name]: value });
            const optional = "isOptional" in rest && { onClear: set, placeholder: t("automatic") };

            return (
              <Field key={name} label={t(name)}>
                <NumberInput {...rules} {...optional} value={model[name]} onChange={set} />
              </Field>
            );
          })}
        </div>
        <p className="text-xs text-muted">
          {window < model.window && `${t("trainedFor", { count: window })} `}
          {t("budgetHint", { tokens: number(budgetFor(model)) })}
        </p>
        <Checkbox checked={model.mayUseGpu} onChange={(mayUseGpu) => changeBrowserModel({ mayUseGpu })}>
          {t("mayUseGpu")}
        </Checkbox>
      </Disclosure>
    </div>
  );
}
