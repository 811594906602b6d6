// The fields that say where a model is: its server, address, key and name.

import { useId, type ReactNode } from "react";
import { originOf, PRESETS, type PresetName } from "../../core/connection";
import { Button } from "../controls/Button";
import { Field } from "../controls/Field";
import { Select } from "../controls/Select";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { hasCredentials } from "../state/preferences";
import type { UseQueryResult } from "../state/queries";
import type { ConnectionForm } from "./connection-draft";
import { KeyField } from "./KeyField";
import { messages } from "./messages";

const SERVERS = (Object.keys(PRESETS) as PresetName[]).map((value) => ({ value, label: PRESETS[value].label }));

export function ServerFields({ form }: { form: ConnectionForm }): ReactNode {
  const t = useMessages(messages);
  const { connection } = form;

  return (
    <>
      <Field label={t("server")}>
        <Select<PresetName | "">
          value={connection.preset ?? ""}
          options={[...SERVERS, { value: "", label: t("custom") }]}
          onChange={(name) => form.choosePreset(name || undefined)}
        />
      </Field>
      <Field
        label={t("address")}
        hint={hasCredentials(connection) && t("addressHint")}
        error={!originOf(connection.baseUrl) && t("badAddress")}
      >
        <TextInput mono autoComplete="off" value={connection.baseUrl} onChange={form.typeAddress} />
      </Field>
      <KeyField connection={connection} />
    </>
  );
}

interface ModelNameProps {
  form: ConnectionForm;
  models: UseQueryResult<string[]>;
  onList: () => void;
}

/** The server is asked only once the user turns to this field, never while an address is half typed. */
export function ModelName({ form, models, onList }: ModelNameProps): ReactNode {
  const t = useMessages(messages);
  const list = useId();
  const name = form.connection.model;

  async function load(): Promise<void> {
    onList();
    const { data: [first] = [] } = await models.refetch();
    if (first && !name) form.edit({ model: first });
  }

  return (
    <div>
      <Field
        label={t("model")}
        hint={models.isSuccess && t("modelsFound", { count: models.data.length })}
        action={
          <Button size="small" variant="ghost" disabled={models.isFetching} onClick={() => void load()}>
            {t("listModels")}
          </Button>
        }
      >
        <TextInput
          mono
          list={list}
          value={name}
          onChange={(text) => form.edit({ model: text.trim() })}
          onFocus={() => models.status === "pending" && void models.refetch()}
        />
      </Field>
      <datalist id={list}>
        {models.data?.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </div>
  );
}
