// The parts of a connection that most people leave alone.

import type { ReactNode } from "react";
import { chains } from "../../core/connection";
import { pretty } from "../../core/json";
import { PROTOCOLS } from "../../protocols/list";
import { Checkbox } from "../controls/Checkbox";
import { Disclosure } from "../controls/Disclosure";
import { Field } from "../controls/Field";
import { NumberInput } from "../controls/NumberInput";
import { Select } from "../controls/Select";
import { TextArea } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { readExtraBody, type ConnectionForm } from "./connection-draft";
import { messages } from "./messages";

const numbers = {
  temperature: { min: 0, max: 2 },
  maxTokens: { min: 1, integer: true },
  seed: { integer: true },
  idleSeconds: { min: 1, max: 3600 },
};

const choices = {
  reasoningEffort: ["none", "minimal", "low", "medium", "high"],
  toolChoice: ["auto", "required", "none"],
};

const keysOf = <Table extends object>(table: Table): (keyof Table)[] => Object.keys(table) as (keyof Table)[];

export function SamplingFields({ form }: { form: ConnectionForm }): ReactNode {
  const t = useMessages(messages);
  const { connection } = form;
  const { prices, api } = connection;
  const settings = PROTOCOLS.get(api)?.client.settings(connection) ?? [];

  return (
    <div className="-mx-4 -mb-4">
      <Disclosure label={t("sampling")}>
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
          {keysOf(numbers)
            .filter((name) => name !== "seed" || settings.includes(name))
            .map((name) => (
              <Field key={name} label={t(name)}>
                <NumberInput
                  {...numbers[name]}
                  value={connection[name]}
                  onChange={(value) => form.edit({ [name]: value })}
                  onClear={() => form.edit({ [name]: undefined })}
                />
              </Field>
            ))}
          {keysOf(choices).map((name) => (
            <Field key={name} label={t(name)}>
              <Select
                value={connection[name] ?? ""}
                options={["", ...choices[name]].map((value) => ({ value, label: value || t("serverDefault") }))}
                onChange={(value) => form.edit({ [name]: value || undefined })}
              />
            </Field>
          ))}
        </div>
        {settings.includes("chain") && (
          <Checkbox checked={chains(connection)} onChange={(on) => form.edit({ chain: on })}>
            {t("chain")}
          </Checkbox>
        )}
        <ExtraBody form={form} />
      </Disclosure>

      <Disclosure label={t("prices")}>
        <div className="grid grid-cols-3 gap-3">
          {(["input", "output", "cached"] as const).map((name) => {
            const set = (value?: number): void => form.edit({ prices: { ...prices, [name]: value } });
            return (
              <Field key={name} label={t(name)}>
                <NumberInput min={0} value={prices?.[name]} onChange={set} onClear={set} />
              </Field>
            );
          })}
        </div>
      </Disclosure>
    </div>
  );
}

function ExtraBody({ form }: { form: ConnectionForm }): ReactNode {
  const t = useMessages(messages);
  const { extraBody } = form.connection;
  const { extraText = extraBody ? pretty(extraBody) : "" } = form;
  const read = readExtraBody(extraText);

  return (
    <Field label={t("extraBody")} hint={t("extraHint")} error={!read.ok && (read.reason ?? t("extraFault"))}>
      <TextArea mono maxRows={16} value={extraText} onChange={form.typeExtraBody} />
    </Field>
  );
}
