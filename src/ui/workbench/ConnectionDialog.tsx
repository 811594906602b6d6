// Connects a model: its server, key and name, and a test that says what is wrong.

import { useMutation, useQuery } from "@tanstack/react-query";
import { useId, useState, type ReactNode } from "react";
import { APIS, corsFix, originOf, PRESETS, type Connection, type Preset, type PresetName } from "../../core/connection";
import { Button } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { Code } from "../controls/Code";
import { Dialog } from "../controls/Dialog";
import { Failure } from "../controls/Failure";
import { Field } from "../controls/Field";
import { Notice, ProblemNotice } from "../controls/Notice";
import { Select } from "../controls/Select";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { keyOf, prefer, usePreferences } from "../state/preferences";
import { worker } from "../state/worker";
import { messages } from "./messages";
import { SamplingFields } from "./SamplingFields";

/** People paste the whole address of a request, and the client adds this part itself. */
const ENDPOINT = /\/(chat\/completions|responses)\/?$/;

export default function ConnectionDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const preferences = usePreferences();
  const { remembersKeys } = preferences;
  const [connection, setConnection] = useState(preferences.connection);
  const key = keyOf({ ...preferences, connection });
  const origin = originOf(connection.baseUrl) ?? "";
  const test = useMutation({
    mutationFn: async () => (await worker.ask((it) => it.diagnose(connection, key))) ?? null,
  });

  function change(patch: Partial<Connection>): void {
    test.reset();
    setConnection((now) => ({ ...now, ...patch }));
  }

  function changeKey(text: string): void {
    test.reset();
    prefer({ keys: { [origin]: text.trim() } });
  }

  function choosePreset(name: PresetName | ""): void {
    const preset: Preset | undefined = name ? PRESETS[name] : undefined;
    change({
      preset: name || undefined,
      chain: undefined,
      ...(preset && { baseUrl: preset.baseUrl, api: preset.api ?? "chat", model: "" }),
    });
  }

  const presets = (Object.keys(PRESETS) as PresetName[]).map((value) => ({ value, label: PRESETS[value].label }));
  const footer = (
    <>
      <Button disabled={!connection.model || test.isPending} onClick={() => test.mutate()}>
        {t(test.isPending ? "testing" : "test")}
      </Button>
      <Button
        variant="primary"
        disabled={!connection.model || !origin}
        onClick={() => {
          prefer({ model: "live", connection });
          onClose();
        }}
      >
        {t("use")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("connection")} footer={footer} onClose={onClose}>
      <div className="grid gap-3 sm:grid-cols-2">
        <Field label={t("server")}>
          <Select<PresetName | "">
            value={connection.preset ?? ""}
            options={[...presets, { value: "", label: t("custom") }]}
            onChange={choosePreset}
          />
        </Field>
        <Field label={t("address")} error={!origin && t("badAddress")}>
          <TextInput
            mono
            value={connection.baseUrl}
            onChange={(text) => change({ baseUrl: text.trim().replace(ENDPOINT, "") })}
          />
        </Field>
        <Field label={t("key")} hint={origin && t("keyHint", { origin })}>
          <TextInput mono type="password" autoComplete="off" disabled={!origin} value={key} onChange={changeKey} />
        </Field>
        <ModelName connection={connection} apiKey={key} onChange={(model) => change({ model })} />
        <Checkbox checked={remembersKeys} onChange={(on) => prefer({ remembersKeys: on })}>
          {t("remember")}
        </Checkbox>
        <Select
          aria-label={t("api")}
          value={connection.api}
          options={APIS.map((value) => ({ value, label: t(value) }))}
          onChange={(api) => change({ api })}
        />
      </div>

      <Failure error={test.error} />
      {test.data === null && (
        <Notice role="status" tone="passed">
          {t("works")}
        </Notice>
      )}
      {test.data && (
        <ProblemNotice problem={test.data} tone={test.data.code === "model_ignored_tools" ? "harness" : "failed"} />
      )}
      {test.data?.code === "model_unreachable" && (
        <>
          <p className="text-muted">{t("hiddenCors")}</p>
          <Code text={corsFix(connection, location.origin)} />
        </>
      )}

      <SamplingFields connection={connection} onChange={change} />
    </Dialog>
  );
}

/** The server is asked only once the user turns to this field, never while an address is half typed. */
function ModelName({
  connection,
  apiKey,
  onChange,
}: {
  connection: Connection;
  apiKey: string;
  onChange: (model: string) => void;
}): ReactNode {
  const t = useMessages(messages);
  const list = useId();
  const models = useQuery({
    queryKey: ["models", connection.baseUrl],
    queryFn: () => worker.ask((it) => it.listModels(connection, apiKey)),
    enabled: false,
  });

  async function load(): Promise<void> {
    const { data: [first] = [] } = await models.refetch();
    if (first && !connection.model) onChange(first);
  }

  return (
    <div className="flex flex-col gap-1">
      <Field
        label={t("model")}
        hint={models.data && t("modelsFound", { count: models.data.length })}
        action={
          <Button size="small" variant="ghost" disabled={models.isFetching} onClick={() => void load()}>
            {t("listModels")}
          </Button>
        }
      >
        <TextInput
          mono
          list={list}
          value={connection.model}
          onChange={(text) => onChange(text.trim())}
          onFocus={() => models.status === "pending" && void models.refetch()}
        />
      </Field>
      <datalist id={list}>
        {models.data?.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Failure error={models.error} className="text-xs" />
    </div>
  );
}
