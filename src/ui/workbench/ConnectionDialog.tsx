// Connects a model: its server, key and name, and a test that says what is wrong.

import { useEffect, useId, type ReactNode } from "react";
import { originOf, PRESETS, type Connection, type PresetName } from "../../core/connection";
import { sameJson } from "../../core/json";
import type { Problem } from "../../core/problem";
import { publicAddress } from "../../core/server-address";
import { PROTOCOLS } from "../../protocols/list";
import { Button } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { Dialog } from "../controls/Dialog";
import { Failure } from "../controls/Failure";
import { Field } from "../controls/Field";
import { Notice, ProblemNotice } from "../controls/Notice";
import { Select } from "../controls/Select";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { keyOf, prefer, usePreferences } from "../state/preferences";
import { useMutation, useQuery, type UseQueryResult } from "../state/queries";
import { worker } from "../state/worker";
import {
  adoptConnection,
  choosePreset,
  discardConnection,
  editConnection,
  readExtraBody,
  typeAddress,
  useConnectionDraft,
} from "./connection-draft";
import { messages } from "./messages";
import { SamplingFields } from "./SamplingFields";

const SERVERS = (Object.keys(PRESETS) as PresetName[]).map((value) => ({ value, label: PRESETS[value].label }));
const APIS = [...PROTOCOLS].map(([value, { label }]) => ({ value, label }));

export default function ConnectionDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const preferences = usePreferences();
  const { connection = preferences.connection, extraText } = useConnectionDraft();
  const key = keyOf({ ...preferences, connection });
  const isExtraBroken = !readExtraBody(extraText).ok;
  const isComplete = Boolean(connection.model && originOf(connection.baseUrl)) && !isExtraBroken;

  const models = useQuery({
    queryKey: ["models", connection.baseUrl, connection.api, key],
    queryFn: () => worker.ask((it) => it.listModels(connection, key)),
    enabled: false,
    gcTime: 0,
  });
  const { reset: forgetTest, ...test } = useMutation({
    mutationFn: async () => (await worker.ask((it) => it.diagnose(connection, key))) ?? null,
  });
  useEffect(forgetTest, [forgetTest, connection, key]);

  function finish(): void {
    adoptConnection();
    onClose();
  }

  const footer = (
    <>
      {(isExtraBroken || !sameJson(connection, preferences.connection)) && (
        <p className="mr-auto text-muted max-sm:w-full">
          {t("notInUse")}{" "}
          <button type="button" className="link" onClick={discardConnection}>
            {t("discardConnection")}
          </button>
        </p>
      )}
      <Button disabled={!isComplete || test.isPending} onClick={() => test.mutate()}>
        {t(test.isPending ? "testing" : "test")}
      </Button>
      <Button variant="primary" disabled={!isComplete} onClick={finish}>
        {t("use")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("connection")} footer={footer} onClose={onClose}>
      <div className="grid gap-3 sm:grid-cols-2">
        <ServerFields connection={connection} apiKey={key} />
        <ModelName name={connection.model} models={models} onList={forgetTest} />
        <Checkbox checked={preferences.remembersKeys} onChange={(on) => prefer({ remembersKeys: on })}>
          {t("remember")}
        </Checkbox>
        <Field label={t("api")}>
          <Select value={connection.api} options={APIS} onChange={(api) => editConnection({ api })} />
        </Field>
      </div>

      <Failure error={test.isIdle ? models.error : test.error} />
      {test.isSuccess && <TestResult fault={test.data} />}
      {isExtraBroken && <Notice tone="harness">{t("extraFault")}</Notice>}

      <SamplingFields connection={connection} />
    </Dialog>
  );
}

function ServerFields({ connection, apiKey }: { connection: Connection; apiKey: string }): ReactNode {
  const t = useMessages(messages);
  const { baseUrl, preset } = connection;
  const origin = originOf(baseUrl);
  const url = origin ? new URL(baseUrl) : undefined;
  const hasLogin = Boolean(url?.username || url?.password);

  return (
    <>
      <Field label={t("server")}>
        <Select<PresetName | "">
          value={preset ?? ""}
          options={[...SERVERS, { value: "", label: t("custom") }]}
          onChange={(name) => choosePreset(name || undefined)}
        />
      </Field>
      <Field
        label={t("address")}
        hint={baseUrl !== publicAddress(baseUrl) && t("addressHint")}
        error={!origin && t("badAddress")}
      >
        <TextInput mono autoComplete="off" value={baseUrl} onChange={typeAddress} />
      </Field>
      <Field label={t("key")} hint={origin && (hasLogin ? t("loginHint") : t("keyHint", { origin }))}>
        <TextInput
          mono
          type="password"
          autoComplete="off"
          disabled={!origin}
          value={apiKey}
          onChange={(text) => origin && prefer({ keys: { [origin]: text.trim() } })}
        />
      </Field>
    </>
  );
}

interface ModelNameProps {
  name: string;
  models: UseQueryResult<string[]>;
  onList: () => void;
}

/** The server is asked only once the user turns to this field, never while an address is half typed. */
function ModelName({ name, models, onList }: ModelNameProps): ReactNode {
  const t = useMessages(messages);
  const list = useId();

  async function load(): Promise<void> {
    onList();
    const { data: [first] = [] } = await models.refetch();
    if (first && !name) editConnection({ model: first });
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
          onChange={(text) => editConnection({ model: text.trim() })}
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

function TestResult({ fault }: { fault: Problem | null }): ReactNode {
  const t = useMessages(messages);
  if (fault)
    return <ProblemNotice problem={fault} tone={fault.code === "model_ignored_tools" ? "harness" : "failed"} />;

  return (
    <Notice role="status" tone="passed">
      {t("works")}
    </Notice>
  );
}
